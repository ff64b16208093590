#pragma once

#include "gamecore/compile/Symbols.h"

namespace brickloop {

/// Gives each character type its box, and what it stands on and climbs. Call it once all types have their behaviours.
void compileCharacters(Program& program, Symbols& symbols);

} // namespace brickloop
