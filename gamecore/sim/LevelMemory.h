#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// What a play keeps of its levels, from one visit to the next.
struct LevelMemory {
    int count = 0;
};

} // namespace brickloop
