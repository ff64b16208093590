#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// A kit is a built-in game whose types, art and rules play the levels of imported sets. Its first level is their
// pattern.

/// Adds what the game lacks of the kit: what an earlier import brought stays as the designer has changed it. A game
/// with no level also takes the title, and the kit's description. Gives the pattern, on the game's own shared layers
/// where it has them. Fails if one of the game's variables has the name of one of the kit's, and another type.
Result<Level> addKit(Game& game, const Game& kit, const std::string& title);

} // namespace brickloop
