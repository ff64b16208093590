#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/geometry/Rect.h"
#include "gamecore/sim/World.h"

namespace brickloop {

/// What happened inside a tick, for whoever asks. Taking one never changes the result.
/// Places are in the level. Each `cause` is an action or a behaviour, and lives as long as the Program.
struct Trace {
    /// A straight stretch of the way of a sprite's position. A bounce ends one and begins the next.
    struct Stretch {
        SpriteId sprite = 0;
        Vec2 from;
        Vec2 to;
    };

    struct Touch {
        enum class Result { Touched, Stopped, Bounced, Crushed };

        SpriteId sprite = 0;
        /// 0 for an edge of the level.
        SpriteId other = 0;
        /// On the side of `sprite` that met the other.
        Vec2 point;
        /// A unit vector, from the other to `sprite`.
        Vec2 normal;
        Result result = Result::Touched;
        /// The velocity of `sprite`, in px/s.
        Vec2 before;
        Vec2 after;
        /// The behaviour whose response applied. Null when the two pass through each other.
        const Location* cause = nullptr;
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
        /// Its id; 0 for a sprite that was spawned.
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

    // Each list is in the order that the tick worked.
    std::vector<Stretch> stretches;
    /// Also those that go on from the last tick, as when a sprite rests on another.
    std::vector<Touch> touches;
    /// What actions and tweens really changed.
    std::vector<Change> changes;
    std::vector<Birth> births;
    std::vector<Death> deaths;
    /// How many pairs of sprites bounced or began to touch.
    int collisions = 0;
    /// When a level was entered: the id that its sprites begin at. Otherwise 0.
    SpriteId firstOfLevel = 0;

    /// The collision grid is made anew in each tick: square cells that fill this area. The size is 0 without one.
    Rect gridArea;
    double gridCellSize = 0;
};

} // namespace brickloop
