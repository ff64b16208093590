#pragma once

#include "gamecore/model/Game.h"

#include <QString>

#include <functional>

namespace brickloop {

/// A game that was handed in.
struct Submission {
    /// Of its file or folder.
    std::string name;
    /// From the marked folder, through any zips.
    std::string path;
    /// What `loadGame` takes. Empty for a game that it cannot reach, such as one of several in a zip.
    QString file;
};

/// What lies in a teacher's folder, in the order of names.
struct FolderListing {
    /// Game folders, game files and zips.
    std::vector<Submission> submissions;
    /// The paths of what holds no game. Junk such as .DS_Store is left out.
    Names skipped;
};

/// Fails only if the folder itself cannot be read. It may also be a zip, or one game.
Result<FolderListing> listSubmissions(const QString& folder);

/// Returns whether to go on.
using GameVisitor = std::function<bool(const Submission&, const Result<Game>&)>;

/// Loads the game, or each game in a zip, one at a time. Returns the paths of what holds none.
Names forEachGameIn(const Submission& submission, const GameVisitor& visit);

} // namespace brickloop
