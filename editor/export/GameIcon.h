#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// A square PNG of the game a few seconds into its first replay, or of its start.
Result<std::string> gameIcon(const Game& game, int side);

} // namespace brickloop
