#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// A diagnostic for each limit that keeps the game from being played, saying what to remove.
Diagnostics checkPlayLimits(const Game& game);

/// For an import: fails if it has taken the game past such a limit, or further past one.
Result<> checkNoLimitNewlyPassed(const Game& before, const Game& after);

} // namespace brickloop
