#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Fills Program::routes, with the indexes that the routes have in their levels.
void compileRoutes(Program& program, Resolver& resolver);

} // namespace brickloop
