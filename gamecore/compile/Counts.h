#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// Reports each count that is past its limit. Check before compiling, whose cost grows with products of these counts.
Diagnostics checkCounts(const Game& game);

} // namespace brickloop
