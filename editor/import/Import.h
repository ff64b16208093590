#pragma once

#include "gamecore/model/Game.h"

#include <QStringList>

namespace brickloop {

struct Imported {
    /// What came in, and what was left out.
    Names notes;
    /// The first level that was added or updated, or -1; and the first sprite type of the last file that gave any.
    int firstLevel = -1;
    std::string type;
    std::string sound;
    /// That type's drawing.
    std::string drawing;
    /// The last tileset that was added.
    std::string tileset;
};

/// Is told how far a long job has come, on the job's thread. Returning false cancels the job, which then fails.
using Progress = std::function<bool(int done, int total)>;

/// How an image is cut into tiles, in pixels.
struct SheetGrid {
    int tileWidth = 16;
    int tileHeight = 16;
    int margin = 0;
    int spacing = 0;
};

struct ImportOptions {
    /// Where the game is saved, if it is. With it, a file is known again after both have moved together.
    QString gamePath;
    /// Adds a copy that no later import updates, even of a file that was imported before.
    bool asNew = false;
    /// Makes a tileset of each image.
    std::optional<SheetGrid> grid;
};

/// Adds the files to the game: art as a drawing with a sprite type, a sound, a font, a tileset, or maps and level sets
/// as levels. A file that was imported before updates what came from it instead. On failure the game may be half
/// changed, so pass a copy.
Result<Imported> importFiles(Game& game, const QStringList& paths, const Progress& progress = {},
                             const ImportOptions& options = {});

/// For a file dialog, such as "Sounds (*.wav *.ogg)". The first covers all files, and the rest are sorted.
QStringList importNameFilters();

/// The content of an image, sound or font file, after checking that it decodes. Surround sound is mixed down.
Result<AssetFile> readAsset(const QString& path, RefKind kind);

} // namespace brickloop
