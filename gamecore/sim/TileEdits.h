#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/tiles/TerrainPainting.h"

namespace brickloop {

// What play does to cells. Terrains around a change get their edges anew, and cells outside the level stay as they are.

/// Fills in World::tileCounts as a level begins.
void countTiles(Tick& tick);

/// Puts whole chunks in place of those that lie there.
void storeChunks(Tick& tick, const CompiledTileLayer& layer, const ChangedChunks& chunks);

/// Call it before a rule sets a sprite's position, so that solid tiles at the new place push the sprite out.
void noteTeleport(Tick& tick, int sprite);

/// The slot that a tileset has on a layer. Throws Fault when the layer has no room for it.
int slotOn(const Tick& tick, const CompiledTileLayer& layer, int tileset);

void strokeCells(Tick& tick, const CompiledTileLayer& layer, const TerrainBrush& brush, const CellSet& cells);
void setCell(Tick& tick, const CompiledTileLayer& layer, Cell cell, TileRef tile);
/// Empties the tile's cell. False if that was empty already.
bool breakTile(Tick& tick, const PlacedTile& tile);

/// Changes a variable of the tile in that one cell, until another tile is put there. A property stays as it is.
void setTileValue(Tick& tick, const PlacedTile& tile, int value, Datum datum);

} // namespace brickloop
