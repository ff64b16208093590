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
    /// It happens to no sprite.
    Undone,

    EndedRoute,
};

} // namespace brickloop
