#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// Moves every sprite through the tick, and raises the collisions and edges that they meet.
void moveSprites(Tick& tick);

} // namespace brickloop
