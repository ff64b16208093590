#include "gamecore/autopilot/SearchWorker.h"

#include "gamecore/autopilot/RandomInput.h"
#include "gamecore/sim/Step.h"

namespace brickloop {

InputChain InputChain::followedBy(std::vector<Input> inputs) const
{
    const auto count = static_cast<int>(inputs.size());
    return {std::make_shared<const Stretch>(Stretch{*this, std::move(inputs)}), count};
}

std::vector<Input> InputChain::inputs() const
{
    std::vector<Input> all;
    for (const InputChain* part = this; part->last; part = &part->last->before)
        all.insert(all.end(), part->last->inputs.rend() - part->ticks, part->last->inputs.rend());
    std::ranges::reverse(all);
    return all;
}

SnapshotPtr SearchWorker::snapshotOf(World world, double credit)
{
    const Evaluation evaluation = evaluator.measure(world, credit, world.lastId);
    const std::size_t bytes = world.bytes();
    return std::make_shared<const PlaySnapshot>(PlaySnapshot{std::move(world), evaluation, {}, {}, bytes});
}

Rollout::End SearchWorker::advance(World& world, Input input)
{
    input.joined = analysis.relevance.joined;
    step(analysis.program, world, input);
    if (!world.fault.empty())
        return Rollout::End::Fault;
    if (analysis.exits.isWon(world))
        return Rollout::End::Won;
    if (world.isOver() || world.level != analysis.rules.level)
        return Rollout::End::Setback;
    coverageTracker.noteTick(world);
    return Rollout::End::Open;
}

Rollout SearchWorker::play(const RolloutRequest& request)
{
    constexpr int ticksPerLook = 8;
    constexpr int longestAbsence = 5 * ticksPerSecond;
    constexpr double longestExitWait = 20;
    const PlaySnapshot& from = *request.from;
    World world = from.world;
    Evaluation evaluation = from.evaluation;
    SpriteId lastId = world.lastId;
    std::uint64_t visit = world.seed;
    RandomInput randomInput(controls, request.style, request.seed, request.shortestMove);
    const auto stretch = std::make_shared<InputChain::Stretch>(InputChain::Stretch{from.trail});
    const bool wasExitDue = analysis.exits.secondsToWait(world).has_value();

    Rollout rollout{.from = request.from};
    int& ticks = rollout.ticks;
    int lastSeen = 0;
    for (int lastKept = 0; !isStopped();) {
        stretch->inputs.push_back(ticks < std::ssize(request.opening) ? request.opening[ticks]
                                                                      : randomInput.next(world));
        rollout.end = advance(world, stretch->inputs.back());
        ++ticks;
        if (rollout.end != Rollout::End::Open)
            break;
        bool isDue = ticks >= request.ticks || (request.endsAtTiles && world.tileCounts != from.world.tileCounts);
        if (ticks % ticksPerLook != 0 && !isDue)
            continue;

        const bool hasRestarted = std::exchange(visit, world.seed) != world.seed;
        const double lives = evaluation.lives;
        evaluation =
            evaluator.measure(world, hasRestarted ? 0 : evaluation.credit, hasRestarted ? world.lastId : lastId);
        lastId = world.lastId;
        coverageTracker.noteChanges(world);
        // An avatar that has gone may be on its way to a win, or back.
        const bool isAbsent = from.evaluation.hasAvatar && !evaluation.hasAvatar;
        lastSeen = isAbsent ? lastSeen : ticks;
        const bool isGone = ticks - lastSeen > longestAbsence;
        if (!request.ignoresSetbacks && (hasRestarted || evaluation.lives < lives || isGone)) {
            rollout.end = Rollout::End::Setback;
            break;
        }
        isDue = isDue || (request.hasArrived && request.hasArrived(world, evaluation));
        const bool isExitDue = !wasExitDue && ticks < request.ticks + longestExitWait * ticksPerSecond &&
                               analysis.exits.secondsToWait(world).value_or(longestExitWait) < longestExitWait;
        if ((isAbsent && !isGone) || (isDue && isExitDue))
            continue;
        if (isDue || ticks - lastKept >= request.stride) {
            lastKept = ticks;
            rollout.snapshots.push_back(std::make_shared<const PlaySnapshot>(
                PlaySnapshot{world, evaluation, {stretch, ticks}, request.style, world.bytes()}));
        }
        if (isDue)
            break;
    }
    rollout.trail = {stretch, ticks};
    rollout.fault = world.fault;
    return rollout;
}

} // namespace brickloop
