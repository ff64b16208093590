#pragma once

#include "gamecore/base/Result.h"

namespace brickloop {

/// Unpacks zlib or gzip data. Refuses what would grow past `mostBytes`.
Result<std::string> inflated(std::string_view packed, std::size_t mostBytes);

/// Packs it as a gzip file.
std::string gzipped(std::string_view content);

} // namespace brickloop
