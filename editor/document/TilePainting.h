#pragma once

#include "editor/document/TileStamp.h"
#include "gamecore/tiles/CellSet.h"

namespace brickloop {

/// What a gesture does to the cells of a tile layer.
struct TileBrush {
    TileStamp stamp;
    /// An index among the terrains of the stamp's first tileset, or -1. It is painted wherever the stamp has a tile.
    int terrain = -1;
    /// Each cell gets one of the stamp's tiles, by their weights.
    bool isRandom = false;
    std::uint32_t seed = 0;
    bool erases = false;

    /// The cells that one click covers.
    Cell size() const { return isRandom && terrain < 0 ? Cell{1, 1} : stamp.size; }
    /// If so, each cell to paint stands for its top left corner.
    bool paintsCorners(const Game& game) const;
};

/// Repeats the brush over the cells, with its first cell at `anchor`. Only cells in `bounds` change. Terrains get their
/// edges, also around what is erased. Fails when the layer has no slot left for a tileset.
Result<> paintTiles(TileGrid& grid, const Game& game, const TileBrush& brush, const CellSet& cells, Cell anchor,
                    const CellRect& bounds);

/// Puts the stamp down once, as it is.
Result<> putStamp(TileGrid& grid, const TileStamp& stamp, Cell corner, const CellRect& bounds);

/// The cells in `bounds` that join the first and hold the same terrain or, outside terrains, the same tile. With
/// `ofCorners` they are corners with the same terrain. Empty when there would be too many.
CellSet floodTiles(const TileGrid& grid, const Game& game, Cell first, const CellRect& bounds, bool ofCorners);

/// Calls `visit(key, one, other)` for each chunk that the grids do not share. One that a grid lacks is blank.
void forEachUnsharedChunk(const TileGrid& one, const TileGrid& other,
                          const std::function<void(int, const TileChunk&, const TileChunk&)>& visit);

/// An area that holds all that looks different since the layer's cells were `before`. Nothing if that may be anywhere.
std::optional<Rect> changedTileArea(const Game& game, const Layer& layer, const TileGrid& before);

} // namespace brickloop
