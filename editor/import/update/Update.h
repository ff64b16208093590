#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// One file of an import.
struct ImportRequest {
    QString path;
    ImportOptions options;
    Progress progress;
    /// Another file names this one, so its import is reported only if it changes something.
    bool isLinked = false;
    /// If it stands for a series of files, such as frames: the path that the series is known by.
    QString series;
};

/// Runs an importer, and keeps a record of what it made. If the file was imported before, the importer sees the game
/// without what came from it then, and what it makes is merged into that. So an importer only ever appends items.
void importOrUpdate(Game& game, const ImportRequest& request, Imported& imported,
                    const std::function<void(ImportJob&)>& import);

} // namespace brickloop
