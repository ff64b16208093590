#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Once all types are compiled: puts on the grid those that grid movers push, and closes the level's edges to all on
/// the grid where no behaviour says otherwise.
void finishGridBodies(Program& program, Resolver& resolver);

} // namespace brickloop
