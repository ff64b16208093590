#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// Roughly the memory that `game` holds and does not share with `other`.
std::size_t bytesOnlyIn(const Game& game, const Game& other);

} // namespace brickloop
