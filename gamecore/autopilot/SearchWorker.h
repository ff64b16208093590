#pragma once

#include "gamecore/autopilot/Controls.h"
#include "gamecore/autopilot/CoverageTracker.h"
#include "gamecore/autopilot/ProgressEvaluator.h"

namespace brickloop {

/// The input of a play from its start. Plays that branch share what they have in common.
struct InputChain {
    struct Stretch;
    /// Null when there is no input yet.
    std::shared_ptr<const Stretch> last;
    /// How many ticks of the last stretch are included.
    int ticks = 0;

    InputChain followedBy(std::vector<Input> inputs) const;
    std::vector<Input> inputs() const;
};

struct InputChain::Stretch {
    InputChain before;
    std::vector<Input> inputs;
};

/// A moment of a play that a search can go back to.
struct PlaySnapshot {
    World world;
    Evaluation evaluation;
    InputChain trail;
    /// The style of the rollout that led here.
    PlayStyle style;
    std::size_t bytes = 0;

    /// The leader's position.
    std::optional<Vec2> place() const
    {
        return evaluation.leader >= 0 ? std::optional(world.sprites[evaluation.leader].position) : std::nullopt;
    }
};
using SnapshotPtr = std::shared_ptr<const PlaySnapshot>;

/// Describes a stretch of random play.
struct RolloutRequest {
    SnapshotPtr from;
    PlayStyle style;
    std::uint64_t seed = 0;
    int ticks = 0;
    /// The ticks from one snapshot to the next. The last moment is always one.
    int stride = 0;
    /// It goes on after a setback.
    bool ignoresSetbacks = false;
    /// It ends as soon as the number of tiles with any tag changes.
    bool endsAtTiles = false;
    /// Played before the random moves.
    std::span<const Input> opening;
    int shortestMove = 1;
    /// If set, it is asked every few ticks, and true ends the stretch.
    std::function<bool(const World&, const Evaluation&)> hasArrived;
};

/// What came of a stretch of play.
struct Rollout {
    /// A setback is a life or the game lost, a restart, or an avatar gone for good.
    enum class End { Open, Setback, Won, Fault };

    End end = End::Open;
    /// Set if there are snapshots.
    SnapshotPtr from;
    /// Taken along the way. They include the last moment only if the end is open.
    std::vector<SnapshotPtr> snapshots;
    InputChain trail;
    int ticks = 0;
    std::string fault;
};

/// Plays rollouts on one thread, with that thread's own evaluator and coverage.
class SearchWorker {
public:
    /// `isStopped` is asked in every tick. What is played once it says true means nothing.
    SearchWorker(const LevelAnalysis& level, IsCancelled stop)
        : analysis(level), controls(level), evaluator(level), coverageTracker(level), isStopped(std::move(stop))
    {
    }

    const LevelAnalysis& analysis;
    const Controls controls;
    ProgressEvaluator evaluator;
    CoverageTracker coverageTracker;
    const IsCancelled isStopped;

    /// Evaluates a World that no earlier snapshot led to.
    SnapshotPtr snapshotOf(World world, double credit = 0);
    Rollout play(const RolloutRequest& request);
    /// Plays one tick, with the players that Relevance::joined names. Returns Open while play goes on in the level.
    Rollout::End advance(World& world, Input input);
};

} // namespace brickloop
