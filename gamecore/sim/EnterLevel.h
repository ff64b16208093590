#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// Enters the level that the tick asked for, if any, and then any that the new level's start rules ask for.
void enterRequestedLevels(Tick& tick);

} // namespace brickloop
