#pragma once

#include "tests/support/Play.h"

namespace brickloop {

/// The fewest moves, as l, r, u and d, that put each crate of a small level on a spot. Empty if there are none.
std::string fewestMoves(const Play& play);

/// The input that makes one such move.
Input inputOfMove(const Play& play, char move);

} // namespace brickloop
