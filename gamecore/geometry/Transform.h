#pragma once

#include "gamecore/geometry/Rect.h"

#include <optional>

namespace brickloop {

/// An affine map, given by where it takes the two axes and the origin.
struct Transform {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 offset;

    static Transform translation(Vec2 by) { return {.offset = by}; }

    /// Scales, then rotates, then moves.
    static Transform pose(Vec2 position, double rotation, Vec2 scale)
    {
        const Vec2 turn = rotation == 0 ? Vec2{1, 0} : Vec2::fromAngle(rotation);
        return {turn * scale.x, Vec2{-turn.y, turn.x} * scale.y, position};
    }

    Vec2 mapVector(Vec2 vector) const { return xAxis * vector.x + yAxis * vector.y; }
    Vec2 map(Vec2 point) const { return mapVector(point) + offset; }

    Rect mapBounds(const Rect& rect) const
    {
        return Rect::around(map(rect.center()), {std::abs(xAxis.x) * rect.width() + std::abs(yAxis.x) * rect.height(),
                                                 std::abs(xAxis.y) * rect.width() + std::abs(yAxis.y) * rect.height()});
    }

    /// `inner` applies first.
    Transform operator*(const Transform& inner) const
    {
        return {mapVector(inner.xAxis), mapVector(inner.yAxis), map(inner.offset)};
    }

    std::optional<Transform> inverse() const
    {
        const double area = xAxis.cross(yAxis);
        if (area == 0)
            return std::nullopt;
        Transform result{Vec2{yAxis.y, -xAxis.y} / area, Vec2{-yAxis.x, xAxis.x} / area, {}};
        result.offset = -result.mapVector(offset);
        return result;
    }
};

} // namespace brickloop
