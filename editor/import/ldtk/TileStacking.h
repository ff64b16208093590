#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// A tile that may lie on others, and anywhere.
struct LooseTile {
    /// Its top left corner.
    QPoint corner;
    TileRef tile;
    double opacity = 1;
};

/// Square tiles of one tileset, back to front.
struct LooseTiles {
    std::vector<LooseTile> tiles;
    int tileSide = 16;
    /// Of the cells that most of them lie in.
    int cellSide = 16;
};

/// Distributes the tiles over few layers that together look the same, back to front. The layers get cells, a lattice
/// and an opacity. Ends the import if they need more than `mostChunks`, or more layers than a level can have.
std::vector<Layer> stackTiles(const ImportJob& job, const LooseTiles& loose, std::size_t mostChunks);

[[noreturn]] void failPastChunkLimit(const ImportJob& job);

} // namespace brickloop
