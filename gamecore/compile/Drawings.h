#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Checks a drawing, and adds its live parts to the Program. Drawings must come in order.
void compileDrawing(Program& program, int index, Resolver& resolver);

} // namespace brickloop
