#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Gives grid motion to the types that grid movers push, and stops every grid type at the level's edges unless a
/// behaviour says otherwise. Call it once all types are compiled.
void finishGridBodies(Program& program, Resolver& resolver);

} // namespace brickloop
