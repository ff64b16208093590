#pragma once

#include "gamecore/draw/DrawList.h"

namespace brickloop {

// Each of these treats the items of a list from `first` on as one thing, whose pieces do not show through each other.

/// Makes them one item, in the overlay's colour as far as that is opaque.
void groupItems(DrawList& list, std::size_t first, double opacity, BlendMode blend, Color overlay = {0, 0, 0, 0});
/// The same, except that particles and what has a blend mode of its own still blend with all that lies behind them.
void applyToWhole(DrawList& list, std::size_t first, double opacity, BlendMode blend, Color overlay = {0, 0, 0, 0});

} // namespace brickloop
