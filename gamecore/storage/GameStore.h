#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/sim/Program.h"
#include "gamecore/storage/Archive.h"

#include <QStringList>

namespace brickloop {

// A game's path is its folder or a .brickloop file. Every error names the file and the cause.

constexpr auto archiveSuffix = ".brickloop";

/// Also takes the game.json in a game's folder, which is what a file dialog can pick.
QString gamePath(const QString& picked);
bool isArchivePath(const QString& path);
/// The one file that every save replaces.
QString mainFileOf(const QString& path);

/// A missing asset is no error here: it has no bytes, and compiling reports it.
Result<Game> loadGame(const QString& path);

/// Whatever fails, the game that was there stays whole. A folder is made if its parent exists.
/// Files that Brickloop did not write, such as credits, stay, unless `isOtherGame` says to replace a whole archive.
Result<> saveGame(const Game& game, const QString& path, bool isOtherGame = false);

/// The same for a folder. `seen` holds its assets as they were last read or saved: those that the game has dropped are
/// deleted, even if a paint program has changed them. Returns the assets under the paths that they have now.
Result<FileTree> saveFolder(Game game, const QString& path, const FileTree& seen);

/// The bytes of a .brickloop file.
Result<std::string> packGame(const Game& game);

/// The Program, if the game compiles and all its images and sounds can be decoded.
Result<std::shared_ptr<const Program>> prepareToPlay(const Game& game);
Result<std::shared_ptr<const Program>> loadProgram(const QString& path);

/// The names of the built-in games, in the order to offer them.
QStringList exampleNames();
QString examplePath(const QString& name);

} // namespace brickloop
