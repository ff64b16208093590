#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/model/Asset.h"

#include <map>
#include <set>

namespace brickloop {

/// Content by path.
using FileTree = std::map<std::string, Bytes>;

/// In memory only, so no path in the archive can reach the disk. Refuses one that unpacks past the limits, or that
/// holds a link or a path that leads out of it. Paths come with slashes, however the archive writes them.
Result<FileTree> unzip(std::string_view archive);

struct ZipOptions {
    /// The files that can be run once they are unpacked.
    std::set<std::string> programs;
    /// Packs a little less tightly, and several times as fast.
    bool isQuick = false;
};

/// Equal trees give equal bytes.
Result<std::string> zipFiles(const FileTree& files, const ZipOptions& options = {});

} // namespace brickloop
