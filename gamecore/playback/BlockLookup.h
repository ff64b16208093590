#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// Finds the authored blocks that a Location names.

/// The rule that a place lies in, or null.
const Rule* ruleAt(const Game& game, const Location& place);
/// The place must be a behaviour of the game.
const Block& behaviourAt(const Game& game, const Location& place);
/// The actions of the rule or the custom action that a place lies in. There must be one.
const std::vector<Block>& actionsAround(const Game& game, const Location& place);

} // namespace brickloop
