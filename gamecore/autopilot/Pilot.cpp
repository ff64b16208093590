#include "gamecore/autopilot/Pilot.h"

#include "gamecore/autopilot/Hands.h"
#include "gamecore/sim/Step.h"

namespace brickloop {

InputTrail InputTrail::followedBy(std::vector<Input> inputs) const
{
    const auto count = static_cast<int>(inputs.size());
    return {std::make_shared<const Stretch>(Stretch{*this, std::move(inputs)}), count};
}

std::vector<Input> InputTrail::inputs() const
{
    std::vector<Input> all;
    for (const InputTrail* part = this; part->last; part = &part->last->before)
        all.insert(all.end(), part->last->inputs.rend() - part->ticks, part->last->inputs.rend());
    std::ranges::reverse(all);
    return all;
}

WaypointPtr Pilot::waypointAt(World world, double credit)
{
    const Standing standing = gauge.measure(world, credit, world.lastId);
    const std::size_t bytes = world.bytes();
    return std::make_shared<const Waypoint>(Waypoint{std::move(world), standing, {}, {}, bytes});
}

Rollout::End Pilot::advance(World& world, Input input)
{
    input.joined = briefing.relevance.joined;
    step(briefing.program, world, input);
    if (!world.fault.empty())
        return Rollout::End::Fault;
    if (briefing.exits.isWon(world))
        return Rollout::End::Won;
    if (world.isOver() || world.level != briefing.rules.level)
        return Rollout::End::Setback;
    survey.noteTick(world);
    return Rollout::End::Open;
}

Rollout Pilot::play(const Sortie& sortie)
{
    constexpr int ticksPerLook = 8;
    constexpr int longestAbsence = 5 * ticksPerSecond;
    constexpr double longestExitWait = 20;
    const Waypoint& from = *sortie.from;
    World world = from.world;
    Standing standing = from.standing;
    SpriteId lastId = world.lastId;
    std::uint64_t visit = world.seed;
    Hands hands(controls, sortie.style, sortie.seed, sortie.shortestMove);
    const auto stretch = std::make_shared<InputTrail::Stretch>(InputTrail::Stretch{from.trail});
    const bool wasExitDue = briefing.exits.secondsToWait(world).has_value();

    Rollout rollout{.from = sortie.from};
    int& ticks = rollout.ticks;
    int lastSeen = 0;
    for (int lastKept = 0; !isStopped();) {
        stretch->inputs.push_back(ticks < std::ssize(sortie.opening) ? sortie.opening[ticks] : hands.next(world));
        rollout.end = advance(world, stretch->inputs.back());
        ++ticks;
        if (rollout.end != Rollout::End::Open)
            break;
        bool isDue = ticks >= sortie.ticks || (sortie.endsAtTiles && world.tileCounts != from.world.tileCounts);
        if (ticks % ticksPerLook != 0 && !isDue)
            continue;

        const bool hasRestarted = std::exchange(visit, world.seed) != world.seed;
        const double lives = standing.lives;
        standing = gauge.measure(world, hasRestarted ? 0 : standing.credit, hasRestarted ? world.lastId : lastId);
        lastId = world.lastId;
        survey.noteChanges(world);
        // An avatar that has gone may be on its way to a win, or back.
        const bool isAbsent = from.standing.hasAvatar && !standing.hasAvatar;
        lastSeen = isAbsent ? lastSeen : ticks;
        const bool isGone = ticks - lastSeen > longestAbsence;
        if (!sortie.isReckless && (hasRestarted || standing.lives < lives || isGone)) {
            rollout.end = Rollout::End::Setback;
            break;
        }
        isDue = isDue || (sortie.isThere && sortie.isThere(world, standing));
        const bool isExitDue = !wasExitDue && ticks < sortie.ticks + longestExitWait * ticksPerSecond &&
                               briefing.exits.secondsToWait(world).value_or(longestExitWait) < longestExitWait;
        if ((isAbsent && !isGone) || (isDue && isExitDue))
            continue;
        if (isDue || ticks - lastKept >= sortie.stride) {
            lastKept = ticks;
            rollout.waypoints.push_back(std::make_shared<const Waypoint>(
                Waypoint{world, standing, {stretch, ticks}, sortie.style, world.bytes()}));
        }
        if (isDue)
            break;
    }
    rollout.trail = {stretch, ticks};
    rollout.fault = world.fault;
    return rollout;
}

} // namespace brickloop
