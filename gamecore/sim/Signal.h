#pragma once

#include "gamecore/geometry/Vec2.h"
#include "gamecore/sim/CompiledTiles.h"

#include <array>

namespace brickloop {

/// Something that happened, for triggers to hear. Sprites are indexes into the World.
struct Signal {
    enum class Kind {
        LevelStart,
        Created,
        Destroyed,
        Tick,
        /// Raised last, when the rules for all else in the tick have run.
        Settled,
        Timer,
        InputPressed,
        InputHeld,
        InputReleased,
        Clicked,
        Collision,
        Crushed,
        /// Its detail is a MotionEvent.
        Motion,
        Edge,
        LeftView,
        StoryboardFinished,
        TweenFinished,
        PickedUp,
        Dropped,
        WaitOver,
        Message,
    };
    static constexpr int kindCount = static_cast<int>(Kind::Message) + 1;

    Kind kind = Kind::Tick;
    /// The sprite that it happened to; -1 reaches every rule that listens.
    int sprite = -1;
    int other = -1;
    /// Which input, timer, side, storyboard, tween, wait or message.
    int detail = 0;
    /// Of a contact: a unit vector from `other` to `sprite`.
    Vec2 normal;
    /// For a lasting contact in which one side has changed its type: the former types of `sprite` and `other`.
    std::array<int, 2> formerTypes{-1, -1};
    /// For a collision with a tile, which has no `other`: that tile and, if the contact lasts from the tick before, the
    /// tile that lay there then.
    PlacedTile tile;
    TileRef formerTile;
    /// The player whose input it is.
    int player = 1;
};

} // namespace brickloop
