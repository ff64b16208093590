#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

/// Fails if the tileset has as many terrains as it can.
Result<> checkRoomForTerrain(const Tileset& tileset);

// These act on the selected tileset and its selected terrain. `addEmptyTerrain` selects the new one.

Result<> addEmptyTerrain(Game& game, Selection& selection);
/// Its tiles stay in the levels.
void removeSelectedTerrain(Game& game, Selection& selection);
Result<> checkTerrainName(const Game& game, const Selection& selection, const std::string& name);
/// Rules know a terrain by its name alone, so if one names it, its namesakes in other tilesets are renamed with it.
void renameSelectedTerrain(Game& game, Selection& selection, const std::string& name);
void changeTerrainKind(Game& game, Selection& selection, Terrain::Kind kind);
/// Chooses each of the terrain's tiles in the levels anew, except those of weight 0. Corner terrains share their
/// tiles, so they all go together. No other cell changes.
void repaintSelectedTerrain(Game& game, Selection& selection);

/// Paints or clears some sides of a tile, and perhaps its centre. Clearing the centre takes the tile out of the
/// terrain. A blob's corner brings the edges beside it, and a corner belongs to one corner terrain only.
void paintJoins(Tileset& tileset, int terrain, int tile, Joins sides, bool withCenter, bool erases);

struct TerrainCase {
    Joins sides = 0;
    bool hasTile = false;
};

/// Every case that the terrain's kind has. A tile that it may flip or turn counts.
std::vector<TerrainCase> terrainCases(const Tileset& tileset, int terrain);

} // namespace brickloop
