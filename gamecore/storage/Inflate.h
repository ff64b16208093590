#pragma once

#include "gamecore/base/Result.h"

namespace brickloop {

/// Unpacks zlib or gzip data. Refuses what would grow past `mostBytes`.
Result<std::string> inflated(std::string_view packed, std::size_t mostBytes);

} // namespace brickloop
