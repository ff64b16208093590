#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/expression/Explanation.h"
#include "gamecore/geometry/Rect.h"
#include "gamecore/sim/Signal.h"
#include "gamecore/sim/World.h"

namespace brickloop {

struct CompiledRule;

/// What happened inside a tick. Recording a trace never changes the result. Positions are in the level's coordinates.
/// Each `cause` is an action or a behaviour, and lives as long as the Program.
struct Trace {
    /// Switches on what costs too much to record in every tick.
    struct Detail {
        bool listsEvents = false;
        /// The sprite whose poses are noted, or 0.
        SpriteId sprite = 0;
    };

    /// A straight stretch of the way of a sprite's position. A bounce ends one and begins the next.
    struct Stretch {
        SpriteId sprite = 0;
        Vec2 from;
        Vec2 to;
    };

    struct Touch {
        enum class Result { Touched, Stopped, Bounced, Crushed };

        SpriteId sprite = 0;
        /// 0 for an edge of the level, and for a tile.
        SpriteId other = 0;
        /// On the side of `sprite` that met the other.
        Vec2 point;
        /// A unit vector, from the other to `sprite`.
        Vec2 normal;
        Result result = Result::Touched;
        /// The velocity of `sprite`, in px/s.
        Vec2 before;
        Vec2 after;
        /// The behaviour whose response applied. Null when the two pass through each other. A tile that
        /// stops a sprite by itself gives its tileset.
        const Location* cause = nullptr;
        bool isWithTile = false;
    };

    struct Change {
        /// 0 for a game variable.
        SpriteId sprite = 0;
        /// The index of the game variable, or the number of the sprite value as in SpriteValues.h.
        int variable = 0;
        /// For a list, its lengths.
        Datum before;
        Datum after;
        const Location* cause = nullptr;
    };

    struct Birth {
        SpriteId sprite = 0;
        int type = 0;
        int level = 0;
        /// The placement's id; 0 for a sprite that was spawned.
        int placement = 0;
    };

    struct Death {
        SpriteId sprite = 0;
        int type = 0;
        Vec2 position;
        /// It was not destroyed: `cause` ended its level.
        bool wentWithLevel = false;
        const Location* cause = nullptr;
    };

    /// A sprite with the type that it had then. The id is 0 for none.
    struct Participant {
        SpriteId id = 0;
        int type = -1;
    };

    /// The turns that one rule had in a row.
    struct Run {
        const CompiledRule* rule = nullptr;
        int fired = 0;
        bool wasRefused = false;
        /// The first sprite that the rule fired for.
        Participant first;
    };

    /// An "if" action whose condition was false.
    struct Branch {
        const Location* where = nullptr;
        std::vector<Finding> findings;
    };

    /// One rule's response to one event, for one sprite.
    struct Turn {
        enum class Result {
            Fired,
            /// By the rule's condition.
            Refused,
            /// The trigger waits for a condition to become true.
            Waiting,
        };

        const CompiledRule* rule = nullptr;
        Participant self;
        Result result = Result::Fired;
        /// The parts that made the condition false. Empty when a trigger did not fire because its condition stayed
        /// true.
        std::vector<Finding> findings;
        /// The first few "if" actions of this turn that were false, each once.
        std::vector<Branch> untaken;
    };

    /// A signal that was handed to the rules.
    struct Event {
        Signal::Kind kind = Signal::Kind::Tick;
        Participant sprite;
        Participant other;
        /// As the signal's. For a wait, its number among the Program's delayed actions.
        int detail = 0;
        std::vector<Turn> turns;
    };

    /// A sprite's position and motion after a change.
    struct Pose {
        /// Null for the movement phase, and for a placement.
        const Location* cause = nullptr;
        Vec2 position;
        double rotation = 0;
        Vec2 heading;
        double speed = 0;
        Vec2 shift;

        bool operator==(const Pose&) const = default;
    };

    /// The cap on events and turns together. Past it, only each rule's first turn with each result is listed, and the
    /// turns of `detail.sprite`.
    static constexpr int mostListed = 500;

    Detail detail;

    // Each list is in the order that the tick worked.
    std::vector<Stretch> stretches;
    /// Includes contacts that last from the tick before, as when a sprite rests on another.
    std::vector<Touch> touches;
    /// What actions and tweens really changed.
    std::vector<Change> changes;
    std::vector<Birth> births;
    std::vector<Death> deaths;
    std::vector<Run> runs;
    /// Only with `detail.listsEvents`.
    std::vector<Event> events;
    int listed = 0;
    int unlisted = 0;
    /// Whether the actions that run now are those of the last turn listed.
    bool isInListedTurn = false;
    /// Of `detail.sprite`: as the tick began or the sprite was created, and then after each change.
    std::vector<Pose> poses;
    /// The size of `poses` when the movement phase ended.
    std::size_t posesMoved = 0;
    /// How many pairs of sprites bounced or began to touch.
    int collisions = 0;
    /// When a level was entered: the id that its sprites begin at. Otherwise 0.
    SpriteId firstOfLevel = 0;
    /// What was at work when a fault stopped the game, if anything was.
    const Location* fault = nullptr;

    /// The collision grid is made anew in each tick: square cells that fill this area. The size is 0 without one.
    Rect gridArea;
    double gridCellSize = 0;
};

/// A value as a Trace::Change holds it: a list is reduced to its length.
inline Datum tracedValue(ValueType type, const Datum& value)
{
    return isList(type) ? Datum(static_cast<double>(value.items().size())) : value;
}

} // namespace brickloop
