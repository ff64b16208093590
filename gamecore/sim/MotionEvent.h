#pragma once

#include "gamecore/base/Localized.h"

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
    case MotionEvent::Jumped: return translatable("jumps");
    case MotionEvent::Landed: return translatable("lands");
    case MotionEvent::Fell: return translatable("begins to fall");
    case MotionEvent::MetWall: return translatable("meets a wall");
    case MotionEvent::Stomped: return translatable("stomps on");

    case MotionEvent::LeftCell: return translatable("sets off for a cell");
    case MotionEvent::EnteredCell: return translatable("arrives in a cell");
    case MotionEvent::Undone: return translatable("is undone");

    case MotionEvent::EndedRoute: return translatable("reaches an end of its route");
    }
    return {};
}

} // namespace brickloop
