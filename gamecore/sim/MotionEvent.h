#pragma once

namespace brickloop {

/// What a way of moving tells the rules, as the detail of a Motion signal.
enum class MotionEvent {
    Jumped,
    Landed,
    Fell,
    MetWall,
    Stomped,

    LeftCell,
    EnteredCell,
    /// A move was undone. The signal names no sprite.
    Undone,

    EndedRoute,
};

} // namespace brickloop
