#pragma once

#include "editor/document/Document.h"

namespace brickloop {

// Tiles are painted on tile layers, and sprites elsewhere. These find the layer for each, so that the user need not.

/// Choosing a tile or a terrain puts it in the brush, until a sprite type is chosen.
inline bool paintsTiles(const Selection& selection)
{
    return !selection.tiles.empty() || selection.terrain >= 0;
}

/// Whether tiles were painted on the layer, even if none is left.
inline bool hasCells(const Layer& layer)
{
    return !layer.cells.tilesets.empty();
}

/// The active layer if it suits the selected tileset, else the frontmost that does and can be edited. -1 for none.
int layerForTiles(const Game& game, const Selection& selection, const ViewState& view);
/// The same for sprites, which any layer without cells suits.
int layerForSprites(const Game& game, const Selection& selection, const ViewState& view);

/// The layer that tiles would go to, or the one that would be made for them. It has the tileset's cell size if it has
/// no cells yet.
Layer tileLayerToPaint(const Game& game, const Selection& selection, const ViewState& view);
/// Makes that layer the active one, after adding it behind the sprites if need be.
Layer& editTileLayer(Game& game, Selection& selection, const ViewState& view);

struct TileInLevel {
    int layer = 0;
    std::string tileset;
    TileRef tile;
};

/// Of the layers that show: the active one's tile at a point of the level, or else the frontmost.
std::optional<TileInLevel> tileShownAt(const Document& document, Vec2 point);

/// Those of the tiles that show nothing and have no settings, as the gaps of a sheet. It looks at the first thousand.
std::vector<int> blankTilesAmong(const Game& game, const Shared<Tileset>& tileset, std::span<const int> tiles);

/// Selects the tileset, with its first tile that shows anything.
void pickFirstTile(const Game& game, Selection& selection, const std::string& tileset);

/// Gives the levels that hold nothing yet a grid of the tiles' size.
void fitBlankLevelsToTiles(Game& game, const Tileset& tileset);
/// A view of whole tiles, for a game that holds nothing yet and has the view that it began with. Else nothing.
std::optional<Vec2> viewForTiles(const Game& game, const Tileset& tileset);
/// Also resizes the levels that had the view's size.
void resizeView(Game& game, Vec2 size);

} // namespace brickloop
