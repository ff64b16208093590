#pragma once

#include "gamecore/geometry/Vec2.h"

#include <algorithm>

namespace brickloop {

struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Rect at(Vec2 point) { return {point.x, point.y, point.x, point.y}; }
    /// With its top left corner at the origin.
    static Rect ofSize(Vec2 size) { return {0, 0, size.x, size.y}; }
    static Rect around(Vec2 center, Vec2 size)
    {
        return {center.x - size.x / 2, center.y - size.y / 2, center.x + size.x / 2, center.y + size.y / 2};
    }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Vec2 size() const { return {width(), height()}; }
    Vec2 topLeft() const { return {left, top}; }
    Vec2 center() const { return {(left + right) / 2, (top + bottom) / 2}; }
    /// From the origin to the furthest corner.
    double reach() const { return Vec2{std::max(-left, right), std::max(-top, bottom)}.length(); }

    Rect moved(Vec2 offset) const { return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y}; }
    Rect grown(double margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
    Rect united(const Rect& other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    /// Touching counts.
    bool meets(const Rect& other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
    bool contains(Vec2 point) const { return meets(at(point)); }
    bool encloses(const Rect& other) const
    {
        return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
    }
    bool operator==(const Rect&) const = default;
};

} // namespace brickloop
