#pragma once

#include "gamecore/geometry/Rect.h"

#include <cstdint>
#include <vector>

namespace brickloop {

struct Shard {
    Vec2 center;
    std::vector<Vec2> corners;
};

/// Cuts a box around the origin, with a margin, into the Voronoi cells of scattered points.
std::vector<Shard> cutIntoShards(Vec2 size, int count, std::uint64_t seed);

} // namespace brickloop
