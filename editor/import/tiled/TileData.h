#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// A tile's number among all tilesets of a file, with its flips in the top bits.
struct TileId {
    quint32 bits = 0;

    /// From 1; 0 is no tile.
    int number() const { return static_cast<int>(bits & 0x0fff'ffffU); }
    bool flipsAcross() const { return (bits & 0x8000'0000U) != 0; }
    bool flipsDown() const { return (bits & 0x4000'0000U) != 0; }
    bool flipsDiagonally() const { return (bits & 0x2000'0000U) != 0; }

    static TileId parse(QStringView text, const Origin& origin);
};

struct TileCell {
    QPoint place;
    TileId tile;
};

/// The cells of a tile layer that hold a tile, in any encoding. Fails when there are more than `most`.
std::vector<TileCell> readTileCells(const ImportJob& job, const Element& layer, std::size_t most);

} // namespace brickloop
