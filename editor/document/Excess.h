#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// The limits of playing that the game is past, each with what to remove.
Diagnostics checkPlayLimits(const Game& game);

/// For an import: fails if it has taken the game past such a limit, or further past one.
Result<> refuseNewExcess(const Game& before, const Game& after);

} // namespace brickloop
