#pragma once

#include "gamecore/autopilot/Controls.h"
#include "gamecore/autopilot/Gauge.h"
#include "gamecore/autopilot/Survey.h"

namespace brickloop {

/// The input of a play from its start. Plays that branch share what they have in common.
struct InputTrail {
    struct Stretch;
    /// Null when there is no input yet.
    std::shared_ptr<const Stretch> last;
    /// How many ticks of the last stretch are included.
    int ticks = 0;

    InputTrail followedBy(std::vector<Input> inputs) const;
    std::vector<Input> inputs() const;
};

struct InputTrail::Stretch {
    InputTrail before;
    std::vector<Input> inputs;
};

/// A moment of a play that a search can go back to.
struct Waypoint {
    World world;
    Standing standing;
    InputTrail trail;
    /// The style of the rollout that led here.
    PlayStyle style;
    std::size_t bytes = 0;

    /// The leader's position.
    std::optional<Vec2> place() const
    {
        return standing.leader >= 0 ? std::optional(world.sprites[standing.leader].position) : std::nullopt;
    }
};
using WaypointPtr = std::shared_ptr<const Waypoint>;

/// Describes a stretch of random play.
struct Sortie {
    WaypointPtr from;
    PlayStyle style;
    std::uint64_t seed = 0;
    int ticks = 0;
    /// The ticks from one waypoint to the next. The last moment is always one.
    int stride = 0;
    /// It goes on after a setback.
    bool isReckless = false;
    /// It ends as soon as the number of tiles with any tag changes.
    bool endsAtTiles = false;
    /// Played before the random moves.
    std::span<const Input> opening;
    int shortestMove = 1;
    /// If set, it is asked every few ticks, and true ends the stretch.
    std::function<bool(const World&, const Standing&)> isThere;
};

/// What came of a stretch of play.
struct Rollout {
    /// A setback is a life or the game lost, a restart, or an avatar gone for good.
    enum class End { Open, Setback, Won, Fault };

    End end = End::Open;
    /// Set if there are waypoints.
    WaypointPtr from;
    /// Taken along the way. They include the last moment only if the end is open.
    std::vector<WaypointPtr> waypoints;
    InputTrail trail;
    int ticks = 0;
    std::string fault;
};

/// Plays rollouts on one thread, with that thread's own evaluator and coverage.
class Pilot {
public:
    /// `isStopped` is asked in every tick. What is played once it says true means nothing.
    Pilot(const Briefing& level, IsCancelled stop)
        : briefing(level), controls(level), gauge(level), survey(level), isStopped(std::move(stop))
    {
    }

    const Briefing& briefing;
    const Controls controls;
    Gauge gauge;
    Survey survey;
    const IsCancelled isStopped;

    /// Evaluates a World that no earlier waypoint led to.
    WaypointPtr waypointAt(World world, double credit = 0);
    Rollout play(const Sortie& sortie);
    /// Plays one tick, with the players that Relevance::joined names. Returns Open while play goes on in the level.
    Rollout::End advance(World& world, Input input);
};

} // namespace brickloop
