#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// The moves that can be undone.
struct UndoHistory {
    int count = 0;
};

} // namespace brickloop
