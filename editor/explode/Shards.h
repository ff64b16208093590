#pragma once

#include "gamecore/geometry/Rect.h"

#include <vector>

namespace brickloop {

/// Cuts an area into one convex cell for each seed: the points nearer to it than to any other.
std::vector<std::vector<Vec2>> cutIntoShards(const Rect& area, const std::vector<Vec2>& seeds);

} // namespace brickloop
