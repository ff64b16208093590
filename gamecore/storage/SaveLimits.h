#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// The text of game.json, unless the game would not open again. The fault gives the limit and what to remove.
tl::expected<std::string, Diagnostic> textToSave(const Game& game);

/// The fault that `textToSave` would give. Quick for all but the largest games.
std::optional<Diagnostic> checkSaveLimits(const Game& game);

} // namespace brickloop
