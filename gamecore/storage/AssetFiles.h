#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/storage/Archive.h"

#include <QDir>

namespace brickloop {

/// By path, with null for a missing file. Each path must have one content, as after loading or `assignAssetPaths`.
FileTree assetsOf(const Game& game);

/// Gives files of different content different paths. Each keeps its own if `isUsable` agrees, and is otherwise named
/// after its content.
void assignAssetPaths(Game& game, const std::function<bool(const AssetFile&)>& isUsable = {});

/// Through a link, a stranger's game could copy any of the user's files into an export, or have a save replace one.
bool leadsOut(const QDir& folder, const QString& name);
/// Null when it is missing, cannot be read, or leads out of the folder.
Bytes readAssetFile(const QDir& folder, const std::string& path);

/// Whether the file is just as Brickloop wrote it: its name holds the hash of its content.
bool isAsWritten(const AssetFile& file);

/// Deletes the files in assets/ that Brickloop wrote and that are not among `kept`. One that another program has
/// changed since goes only if `seen` has it with that content.
void removeStaleAssets(const QDir& folder, const FileTree& kept, const FileTree& seen);

} // namespace brickloop
