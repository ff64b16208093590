#pragma once

#include "gamecore/base/Limits.h"
#include "gamecore/base/Result.h"

#include <QString>

namespace brickloop {

// Every error names the file and the cause.

Result<std::string> readFile(const QString& path, std::size_t mostBytes = limits::gameBytes);

/// Replaces the file in one step, or leaves it as it was.
Result<> writeFile(const QString& path, std::string_view content);

/// “path: cause”
tl::unexpected<std::string> fileFailure(const QString& path, std::string_view cause);

} // namespace brickloop
