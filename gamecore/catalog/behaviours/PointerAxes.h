#pragma once

#include "gamecore/geometry/Vec2.h"

namespace brickloop {

/// The axes along which the pointer can move a sprite.
enum class PointerAxes { Both, Horizontal, Vertical };

inline Vec2 limitedTo(PointerAxes axes, Vec2 shift)
{
    return {axes == PointerAxes::Vertical ? 0 : shift.x, axes == PointerAxes::Horizontal ? 0 : shift.y};
}

} // namespace brickloop
