#pragma once

#include "editor/document/Painting.h"

namespace brickloop {

/// No gesture paints, selects or captures more cells of a tile layer than this.
constexpr std::int64_t mostPaintedTiles = std::int64_t{4096} * 4096;

/// A block of tiles that the brush holds. Its empty cells paint nothing.
struct TileStamp {
    /// The tilesets of its tiles, by slot.
    Names tilesets;
    Cell size{1, 1};
    /// Row by row.
    std::vector<TileRef> cells{TileRef()};

    /// As they lie in the palette.
    static TileStamp ofTiles(const Tileset& tileset, const std::vector<int>& tiles);
    /// The motif's choices take the tiles in turn.
    static TileStamp ofMotif(const Motif& motif, const std::string& tileset, const std::vector<int>& tiles);
    static TileStamp capture(const TileGrid& grid, const CellRect& area);

    bool empty() const { return tilesets.empty(); }
    CellRect areaAt(Cell corner) const
    {
        return {corner.column, corner.row, corner.column + size.column, corner.row + size.row};
    }
    TileStamp mirrored(bool across, bool down) const;
    /// A quarter clockwise.
    TileStamp turned() const;
};

} // namespace brickloop
