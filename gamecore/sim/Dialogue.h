#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// The messages that play is waiting for.
struct Dialogue {
    int count = 0;
};

} // namespace brickloop
