#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// The way from a point to where a shot of this speed would meet the target.
inline Vec2 wayToIntercept(Vec2 from, const Sprite& target, double shotSpeed)
{
    const Vec2 direct = target.position - from;
    Vec2 way = direct;
    for (int refinement = 0; refinement < 3; ++refinement)
        way = direct + target.velocity() * (way.length() / shotSpeed);
    return way;
}

} // namespace brickloop
