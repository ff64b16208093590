#pragma once

#include "gamecore/compile/Resolver.h"

namespace brickloop {

/// Call it before any rule is compiled.
void compileTilesets(Program& program, Resolver& resolver);
/// Call it after all rules, when it is known which tags they ask for and which tilesets they place.
void compileTileLayers(Program& program, Resolver& resolver);

} // namespace brickloop
