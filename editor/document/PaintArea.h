#pragma once

#include "editor/document/Painting.h"

namespace brickloop {

// Where painting on the active layer may go. Tiles are scenery, and nothing is in their way.

/// Drops the marks that would lie outside the level. With `avoidsFixtures`, also those on the shape of a fixture or of
/// a sprite of another shared layer, such as the paddle and the ceiling.
void clipStroke(const Game& game, const Selection& selection, BrushStroke& stroke, bool avoidsFixtures);

/// The cells of the level that join the first and hold the same type, or are empty as it is. An empty area ends at
/// sprites of any layer, at solid tiles, at the HUD and at the lane of a paddle. Nothing when there would be too many.
std::vector<Cell> floodCells(const Game& game, const Selection& selection, const Lattice& lattice, Cell first);

} // namespace brickloop
