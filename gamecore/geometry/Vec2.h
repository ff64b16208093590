#pragma once

#include "gamecore/geometry/PortableMath.h"

#include <cmath>

namespace brickloop {

/// x runs right and y down, so angles run clockwise from the right.
struct Vec2 {
    double x = 0;
    double y = 0;

    static Vec2 fromAngle(double degrees) { return {cosDegrees(degrees), sinDegrees(degrees)}; }

    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator-() const { return {-x, -y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    bool operator==(const Vec2&) const = default;

    double dot(Vec2 other) const { return x * other.x + y * other.y; }
    double cross(Vec2 other) const { return x * other.y - y * other.x; }
    double length() const { return std::sqrt(dot(*this)); }
    double angle() const { return atan2Degrees(y, x); }

    /// The zero vector gives (1, 0).
    Vec2 unit() const
    {
        const double size = length();
        return size > 0 ? *this / size : Vec2{1, 0};
    }

    Vec2 rotated(double degrees) const
    {
        const Vec2 turn = fromAngle(degrees);
        return {x * turn.x - y * turn.y, x * turn.y + y * turn.x};
    }
};

inline Vec2 blend(Vec2 from, Vec2 to, double fraction)
{
    return from + (to - from) * fraction;
}

} // namespace brickloop
