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

/// Whether a file resolves to a place outside the folder. Through such a link, a stranger's game could copy any of the
/// user's files into an export, or have a save replace one.
bool isLinkOut(const QDir& folder, const QString& name);
/// Null when it is missing, cannot be read, or leads out of the folder.
Bytes readAssetFile(const QDir& folder, const std::string& path);

/// Whether the file is just as Brickloop would write it: its name is the one that its content gives.
bool isContentAddressed(const AssetFile& file);

/// Decides which files in assets/ a save deletes.
class StaleAssets {
public:
    /// `oldText` is the game.json that the save replaces, and `kept` the assets of the new one.
    StaleAssets(std::string_view oldText, const FileTree& kept);

    bool wasNamed(const std::string& path) const { return m_named.contains(path); }
    /// Whether a file that `isContentAddressed` is a leftover of Brickloop's. One that the old game did not name is
    /// spared if it may be the user's doing: a copy of an asset under another name, or the file that a missing asset
    /// lacks.
    bool isLeftover(const std::string& path) const;

private:
    std::set<std::string> m_named;
    std::set<std::string> m_hashes;
    bool m_isAnyMissing = false;
};

/// Deletes the leftovers in a folder's assets/. A file that another program has changed is deleted only if `seen` has
/// that same content, which means that the user removed this very version from the game.
void removeStaleAssets(const QDir& folder, std::string_view oldText, const FileTree& kept, const FileTree& seen);

} // namespace brickloop
