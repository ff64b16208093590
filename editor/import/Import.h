#pragma once

#include "gamecore/model/Game.h"

#include <QStringList>

namespace brickloop {

struct Imported {
    /// What came in, and what was left out.
    Names notes;
    /// The first level and the last sprite type that were added, or -1 and nothing.
    int firstLevel = -1;
    std::string type;
    std::string sound;
};

/// Adds the files to the game: an image as a sprite type, a sound, or an LBreakout set as levels.
/// On failure the game may be half changed, so pass a copy.
Result<Imported> importFiles(Game& game, const QStringList& paths);

/// Adds an image alone, for use in a drawing. Returns its name.
Result<std::string> importImage(Game& game, const QString& path);

/// The content of an image or sound file, after checking that it decodes.
Result<AssetFile> readAsset(const QString& path, RefKind kind);

} // namespace brickloop
