#pragma once

#include "gamecore/geometry/Vec2.h"

#include <span>

namespace brickloop {

/// Writes the convex hull, clockwise on screen, and returns its size. Sorts `points`.
/// `hull` needs room for twice as many points.
int convexHull(std::span<Vec2> points, std::span<Vec2> hull);

} // namespace brickloop
