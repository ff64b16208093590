#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

/// The sprites meant, or -1 for the game when the target is empty.
std::vector<int> spritesOrGame(const Targets& targets, const Context& context)
{
    return targets.isSet() ? targets.find(context) : std::vector{-1};
}

/// Adds the timer if it is not running.
std::vector<Timer>::iterator timerOf(Tick& tick, int sprite, int name)
{
    const SpriteId owner = sprite >= 0 ? tick.sprite(sprite).id : 0;
    const auto own = std::ranges::equal_range(tick.world.timers, owner, {}, &Timer::owner);
    // Adding or removing one moves all that follow.
    tick.spend(10 + (tick.world.timers.end() - own.begin()) / 16);
    const auto found = std::ranges::find(own, name, &Timer::name);
    return found != own.end() ? found : tick.world.timers.insert(found, {owner, name});
}

struct StartTimer : Action {
    Ref<RefKind::Timer> timer;
    Expression seconds;
    Targets on;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : spritesOrGame(on, context)) {
            const double due = tick.world.time + bounded(seconds(context.withTarget(index)));
            timerOf(tick, index, timer.index)->due = due;
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<StartTimer>(
            {"start-timer", "Start a timer", "start timer {timer}[ on {on}] for {seconds} s",
             "It runs out once. Starting it again replaces it, and a new level stops it."},
            {argument("timer", &StartTimer::timer, "Any name."),
             argument("seconds", &StartTimer::seconds, "How long.", {.unit = "s", .preset = "1", .perTarget = true}),
             argument("on", &StartTimer::on, "Whose timer it is; with none, the game's, which every rule hears.",
                      {.optional = true})});
    }
};

struct StopTimer : Action {
    Ref<RefKind::Timer> timer;
    Targets on;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : spritesOrGame(on, context))
            tick.world.timers.erase(timerOf(tick, index, timer.index));
    }

    static BlockInfo describe()
    {
        return describeBlock<StopTimer>(
            {"stop-timer", "Stop a timer", "stop timer {timer}[ on {on}]", "Its rules do not run."},
            {argument("timer", &StopTimer::timer, "The name that it was started under."),
             argument("on", &StopTimer::on, "Whose timer it is; with none, the game's.", {.optional = true})});
    }
};

struct SendMessage : Action {
    Ref<RefKind::Message> message;
    Targets to;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : spritesOrGame(to, context))
            tick.raise({Signal::Kind::Message, index, context.self, message.index});
    }

    static BlockInfo describe()
    {
        return describeBlock<SendMessage>(
            {"send-message", "Send a message", "send message {message}[ to {to}]",
             "It arrives later in the same tick."},
            {argument("message", &SendMessage::message, "Any name."),
             argument("to", &SendMessage::to, "Who hears it; with none, every rule does.", {.optional = true})});
    }
};

} // namespace

void addSignalActions(Catalog& catalog)
{
    addBlocks<StartTimer, StopTimer, SendMessage>(catalog);
}

} // namespace brickloop
