#pragma once

#include "gamecore/sim/Blocks.h"

namespace brickloop {

/// A behaviour that moves its sprite by giving it a speed, which a sprite on the grid would ignore.
struct Propulsion : Behaviour {};

} // namespace brickloop
