#pragma once

#include "gamecore/collision/Convex.h"
#include "gamecore/geometry/Path.h"

namespace brickloop {

/// A sprite type's collision shape as authored, around the sprite's position.
struct Shape {
    enum class Kind { None, Box, Circle, Polygon };

    Kind kind = Kind::None;
    double x = 0;
    double y = 0;
    double width = 32;
    double height = 32;
    double radius = 16;
    Path outline;

    static const Schema<Shape>& schema();
    bool operator==(const Shape&) const = default;
};

/// Convex pieces that together cover exactly the shape. Fails for an outline that crosses itself.
Result<std::vector<Convex>> convexPieces(const Shape& shape);

} // namespace brickloop
