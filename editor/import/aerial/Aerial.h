#pragma once

#include "editor/import/Import.h"

namespace brickloop {

/// Where an aerial map comes from, and how it lies behind a level.
struct AerialOptions {
    enum class Source { Photo, Folder, Server };
    static constexpr int tileSide = 256;
    static constexpr int mostTiles = 1024;

    Source source = Source::Photo;
    /// The photo, or the folder that holds z/x/y.
    std::string path;
    std::string url;
    /// For a folder: takes all its tiles at its deepest zoom, whatever the place, zoom and size say.
    bool everything = true;
    double latitude = 0;
    double longitude = 0;
    int zoom = 16;
    int columns = 4;
    int rows = 8;
    std::string attribution;
    double driftX = 0;
    double driftY = 30;
    /// From 0. The map goes over this level's ground tiles; with -1 it gets a level of its own. Not in the schema.
    int level = -1;

    static const Schema<AerialOptions>& schema();
    bool operator==(const AerialOptions&) const = default;
};

/// What to tell the user before fetching from a server.
std::string tileServerNotice();

/// Stores the map's tiles in the game, as a repeating tile layer with the attribution on the HUD. Blocks until done,
/// on any thread. `firstLevel` of the result is the level that got the map. On failure the game is unchanged.
Result<Imported> importAerial(Game& game, const AerialOptions& options, const Progress& progress = {});

} // namespace brickloop
