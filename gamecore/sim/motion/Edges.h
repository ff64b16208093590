#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// A behaviour that sets the body's policy for some sides.
struct EdgeBehaviour : Behaviour {
    virtual bool covers(int side) const = 0;
};

/// Points into the level.
inline Vec2 inwardNormal(int side)
{
    constexpr std::array<Vec2, sideCount> normals{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    return normals[side];
}

/// How far `box` is inside `level` on a side; negative when it sticks out.
inline double distanceInside(const Rect& box, const Rect& level, int side)
{
    return std::array{box.left - level.left, level.right - box.right, box.top - level.top,
                      level.bottom - box.bottom}[side];
}

/// The behaviour that set the sprite's policy for a side.
const Location& edgeBehaviourOf(const Tick& tick, int sprite, int side);

/// For a sprite that has moved, and now fills `box`: raises the edges that it has reached, and wraps or destroys it.
void meetEdges(Tick& tick, int index, const Rect& box);

} // namespace brickloop
