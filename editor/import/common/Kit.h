#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// A kit is a built-in game whose types, art and rules play the levels of imported sets. Its first level is the
// pattern for those levels.

/// Adds the kit's items that the game lacks, so the designer's edits of an earlier import stay. A game
/// with no level also takes the title, and the kit's description. Returns the pattern, on the game's own shared layers
/// where it has them. Fails if one of the game's variables has the name of one of the kit's, and another type.
Result<Level> addKit(Game& game, const Game& kit, const std::string& title);

} // namespace brickloop
