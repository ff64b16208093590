#pragma once

#include "gamecore/geometry/Transform.h"

#include <array>
#include <span>

namespace brickloop {

/// A convex polygon, clockwise on screen, grown by a radius. A circle is one point with a radius.
struct Convex {
    static constexpr int maxPoints = 8;

    std::array<Vec2, maxPoints> points;
    int count = 1;
    double radius = 0;

    static Convex circle(Vec2 center, double radius) { return {{center}, 1, radius}; }
    static Convex box(const Rect& rect);

    /// A circle stays round: it takes the larger of the two scales.
    Convex transformed(const Transform& transform) const;
    Rect bounds() const;
};

/// There must be at least one piece.
Rect boundsOf(std::span<const Convex> pieces);

} // namespace brickloop
