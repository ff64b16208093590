#pragma once

#include "gamecore/collision/Convex.h"

#include <span>

namespace brickloop {

// In both queries `mover` is displaced by `offset` from where its points are, and normals point from the obstacle
// to the mover. Neither set of pieces may be empty.

struct Separation {
    /// Negative by the depth when they overlap.
    double distance = 0;
    Vec2 normal;
};

Separation separation(std::span<const Convex> mover, std::span<const Convex> obstacle, Vec2 offset);

struct Impact {
    /// The fraction of the motion that is free.
    double time = 0;
    Vec2 normal;
};

/// The first touch along `motion`. Shapes that touch already give an impact at 0, unless the motion parts them.
std::optional<Impact> sweep(std::span<const Convex> mover, std::span<const Convex> obstacle, Vec2 offset, Vec2 motion);

} // namespace brickloop
