#pragma once

#include "gamecore/playback/TimeMachine.h"

namespace brickloop {

/// The answer to "why?".
struct Cause {
    enum class Kind {
        /// By an action, a tween or a behaviour.
        Set,
        /// The sprite was placed or spawned with it.
        Started,
        Bounced,
        Stopped,
        Pushed,
        /// The search gave up at `tick`, and nothing since then has changed it. It has no location.
        Unchanged,
        Destroyed,
        WentWithLevel,
    };

    Kind kind = Kind::Set;
    /// The first tick that shows the result.
    int tick = 0;
    /// The action, behaviour or placement that did it.
    Location location;
    /// What changed. A sprite that has travelled owes its x and y to a change of vx or vy.
    std::string name;
    ValueType type = ValueType::Number;
    /// For a list, these are its lengths.
    Datum before;
    Datum after;
    /// Of a contact: the other's type, or -1 for an edge of the level, and the side of the sprite that met it.
    int otherType = -1;
    Side side = Side::Left;
    bool isWithTile = false;
};

// Questions about the time up to the moment shown. None moves that: seek to the answer's tick.
// There is no answer while the machine is not ready.

/// How far back a search for a change of motion may play, in steps of the tick's budget.
constexpr std::int64_t motionSearchSteps = 200'000'000;

/// What last changed a game variable, or with a sprite one of its values. Nothing when nothing has.
std::optional<Cause> whyValue(const TimeMachine& machine, const std::string& name, SpriteId sprite = 0,
                              std::int64_t mostSteps = motionSearchSteps);
/// Nothing for a sprite that is still there.
std::optional<Cause> whyGone(const TimeMachine& machine, SpriteId sprite);

} // namespace brickloop
