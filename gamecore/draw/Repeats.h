#pragma once

#include "gamecore/base/Limits.h"

#include <algorithm>
#include <cmath>

// What the placements and the cells of a tile layer share.

namespace brickloop {

/// Large tiles within this of the view are listed in `DrawList::upcoming`. Small ones need no preparing.
constexpr double upcomingMargin = 192;
constexpr double leastUpcomingReach = 64;

/// The offsets along one axis at which something that covers `low` to `high` shows between `from` and `to`.
struct Repeats {
    Repeats(double distance, double low, double high, double from, double to) : step(distance)
    {
        if (distance < 1)
            return;
        first = std::ceil((from - high) / distance) * distance;
        count =
            static_cast<int>(std::clamp(std::floor((to - low - first) / distance) + 1, 0.0, limits::liveSprites + 1.0));
    }

    double step;
    double first = 0;
    int count = 1;
};

} // namespace brickloop
