#pragma once

#include <string_view>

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

/// As it follows the sprite's name: "jumps".
constexpr std::string_view describe(MotionEvent event)
{
    switch (event) {
    case MotionEvent::Jumped: return "jumps";
    case MotionEvent::Landed: return "lands";
    case MotionEvent::Fell: return "begins to fall";
    case MotionEvent::MetWall: return "meets a wall";
    case MotionEvent::Stomped: return "stomps on";

    case MotionEvent::LeftCell: return "sets off for a cell";
    case MotionEvent::EnteredCell: return "arrives in a cell";
    case MotionEvent::Undone: return "is undone";

    case MotionEvent::EndedRoute: return "reaches an end of its route";
    }
    return {};
}

} // namespace brickloop
