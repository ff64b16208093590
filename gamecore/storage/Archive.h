#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/model/Asset.h"

#include <map>

namespace brickloop {

/// Content by path.
using FileTree = std::map<std::string, Bytes>;

/// In memory only, so no path in the archive can reach the disk. Refuses one that unpacks past the limits.
Result<FileTree> unzip(std::string_view archive);

/// Equal trees give equal bytes.
Result<std::string> zipFiles(const FileTree& files);

} // namespace brickloop
