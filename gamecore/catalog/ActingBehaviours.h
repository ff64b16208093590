#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// The behaviours that are in effect for a type, in order: those of its bases that it does not replace, and its own.
/// The locations have no names. `typeIndexes` only makes it quicker to find the bases.
std::vector<Location> actingBehaviours(const Game& game, int type, const std::map<std::string, int>& typeIndexes = {});

} // namespace brickloop
