#include "gamecore/sim/Timers.h"

namespace brickloop {
namespace {

/// The timer and true, or else the position to insert it at and false.
std::pair<std::vector<Timer>::iterator, bool> findTimer(World& world, int sprite, int name)
{
    const auto own = std::ranges::equal_range(world.timers, world.idOf(sprite), {}, &Timer::owner);
    const auto found = std::ranges::find(own, name, &Timer::name);
    return {found, found != own.end()};
}

/// Adding or removing a timer moves all that follow.
void spendOnShifting(Tick& tick, std::vector<Timer>::iterator place)
{
    tick.spend(10 + (tick.world.timers.end() - place) / 16);
}

} // namespace

void startTimer(Tick& tick, int sprite, int name, double seconds)
{
    const Timer started{tick.world.idOf(sprite), name, tick.world.time + bounded(seconds)};
    const auto [place, isRunning] = findTimer(tick.world, sprite, name);
    spendOnShifting(tick, place);
    if (isRunning)
        *place = started;
    else
        tick.world.timers.insert(place, started);
}

void stopTimer(Tick& tick, int sprite, int name)
{
    const auto [place, isRunning] = findTimer(tick.world, sprite, name);
    spendOnShifting(tick, place);
    if (isRunning)
        tick.world.timers.erase(place);
}

Wait makeWait(Tick& tick, const Context& context, int actions, double seconds)
{
    const World& world = tick.world;
    for (const Datum& local : context.locals)
        tick.store(24 + local.bytes());
    return {world.time + bounded(seconds),
            actions,
            world.idOf(context.self),
            world.idOf(context.other),
            context.normal,
            context.tile,
            context.center(),
            {context.locals.begin(), context.locals.end()}};
}

void startWait(Tick& tick, const Context& context, int actions, double seconds)
{
    if (tick.world.waits.size() >= limits::pending)
        throw Fault(localized("At most {} waits can be under way at once.", limits::pending));
    tick.world.waits.push_back(makeWait(tick, context, actions, seconds));
}

void raiseTimers(Tick& tick)
{
    World& world = tick.world;
    for (Timer& timer : world.timers) {
        timer.hasRunOut = tick.hasPassed(timer.due);
        if (timer.hasRunOut)
            tick.raise({Signal::Kind::Timer, world.indexOf(timer.owner), -1, timer.name});
    }

    const auto isOver = [&](const Wait& wait) { return tick.hasPassed(wait.due); };
    std::ranges::copy_if(world.waits, std::back_inserter(tick.endedWaits), isOver);
    std::erase_if(world.waits, isOver);
    std::ranges::stable_sort(tick.endedWaits, {}, &Wait::due);
    for (int index = 0; index < std::ssize(tick.endedWaits); ++index)
        tick.raise({.kind = Signal::Kind::WaitOver, .detail = index});
}

bool isTimerStillDue(Tick& tick, const Signal& signal)
{
    const auto [place, isThere] = findTimer(tick.world, signal.sprite, signal.detail);
    return isThere && place->hasRunOut;
}

void dropRunOutTimers(World& world)
{
    std::erase_if(world.timers, [](const Timer& timer) { return timer.hasRunOut; });
}

} // namespace brickloop
