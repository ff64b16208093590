#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/storage/Archive.h"

#include <QString>

namespace brickloop {

/// The files of a stand-alone game: the game's own, and those of the runtime, the archive that installer/ builds.
Result<FileTree> appFiles(const Game& game, const QString& runtime);

/// The folder appears whole or not at all. Refuses to replace a folder that is neither empty nor an earlier app.
Result<> writeApp(const FileTree& files, const QString& path);

/// An archive that unpacks to a folder of that name.
Result<std::string> zipApp(const FileTree& files, const QString& folder);

} // namespace brickloop
