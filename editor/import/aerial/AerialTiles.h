#pragma once

#include "editor/import/aerial/Aerial.h"
#include "editor/import/common/Job.h"

#include <QUrl>

namespace brickloop {

struct AerialTile {
    /// Column and row, from the map's top left corner.
    QPoint place;
    /// In its own pixels: less than a cell at the edges of a photo, and more from a server for sharp screens.
    QSize size;
    std::string extension;
    std::string content;
};

/// Tiles that are missing leave holes.
struct AerialMap {
    QSize size;
    std::vector<AerialTile> tiles;
    Tileset::Fit fit = Tileset::Fit::Stretch;
    /// Where the first row of cells begins.
    int top = 0;
};

/// A block of the tiles that cover the world at one zoom, numbered from the north-west as web maps are.
struct TileBlock {
    int zoom = 0;
    QRect tiles;

    /// The block around the options' place, moved and cut to stay within the world's height and width.
    static TileBlock around(const AerialOptions& options);
    /// Row by row. Columns past the date line go on from 0.
    std::vector<QPoint> numbers() const;
};

/// Fills in an address for each of `numbers()`, and asks no server. Fails unless it is an HTTP address that names a
/// tile.
std::vector<QUrl> tileAddresses(const std::string& address, const TileBlock& block);

/// The file of a tile, or why there is none.
using TileFile = Result<std::string>;

/// Notes the tiles that are missing or no image, by z/x/y. Fails when none is left. `files` goes with `numbers()`.
AerialMap assembleTiles(ImportJob& job, const TileBlock& block, std::vector<TileFile> files);

// Each reads from the job's path.
AerialMap cutPhoto(ImportJob& job);
AerialMap readTileFolder(ImportJob& job, const AerialOptions& options);
AerialMap downloadTiles(ImportJob& job, const AerialOptions& options);

} // namespace brickloop
