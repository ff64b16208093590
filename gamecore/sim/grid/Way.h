#pragma once

#include "gamecore/geometry/Cell.h"

#include <array>

namespace brickloop {

/// A direction on the grid. Left to Down are in the order of Side.
enum class Way : std::uint8_t { None, Left, Right, Up, Down };

inline constexpr std::array<Way, 4> fourWays{Way::Left, Way::Right, Way::Up, Way::Down};

inline Vec2 vectorOf(Way way)
{
    constexpr std::array<Vec2, 5> vectors{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return vectors.at(static_cast<std::size_t>(way));
}

/// The way nearest to a vector. A tie goes sideways.
inline Way wayAlong(Vec2 vector)
{
    if (std::abs(vector.y) > std::abs(vector.x))
        return vector.y < 0 ? Way::Up : Way::Down;
    return vector.x < 0 ? Way::Left : vector.x > 0 ? Way::Right : Way::None;
}

inline Way opposite(Way way)
{
    return wayAlong(-vectorOf(way));
}

/// The Side of the level that it leads to.
inline int sideAhead(Way way)
{
    return static_cast<int>(way) - 1;
}

inline Cell cellBeside(Cell cell, Way way)
{
    const Vec2 step = vectorOf(way);
    return {cell.column + static_cast<int>(step.x), cell.row + static_cast<int>(step.y)};
}

} // namespace brickloop
