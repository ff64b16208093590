#pragma once

#include "gamecore/geometry/Transform.h"

namespace brickloop {

/// A move, resize or turn of what is selected, as a canvas gesture or a command makes it.
struct Reshape {
    /// Where points go.
    Transform map;
    /// The factors along the axes of the box that was resized, and that box's rotation.
    Vec2 scale{1, 1};
    double axes = 0;
    double turn = 0;

    static Reshape move(Vec2 offset) { return {Transform::translation(offset)}; }
    static Reshape rotate(Vec2 pivot, double degrees)
    {
        return {Transform::pose(pivot, degrees, {1, 1}) * Transform::translation(-pivot), {1, 1}, 0, degrees};
    }
    static Reshape stretch(Vec2 anchor, Vec2 factors, double axes = 0)
    {
        return {Transform::pose(anchor, axes, factors) * Transform::pose({}, -axes, {1, 1}) *
                    Transform::translation(-anchor),
                factors, axes};
    }

    /// The factors for something of that rotation, which cannot be skewed: those of the nearer axes.
    Vec2 scaleFor(double rotation) const
    {
        const Vec2 axis = Vec2::fromAngle(rotation - axes);
        return std::abs(axis.y) > std::abs(axis.x) && scale.x * scale.y > 0 ? Vec2{scale.y, scale.x} : scale;
    }
    /// A mirror image leans the other way.
    double rotationFor(double rotation) const { return scale.x * scale.y < 0 ? 2 * axes - rotation : rotation + turn; }
};

} // namespace brickloop
