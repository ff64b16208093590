#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// What a game has more of than the limits allow. Compiling and playing take time and memory by products of these.
Diagnostics checkCounts(const Game& game);

} // namespace brickloop
