#pragma once

#include "gamecore/base/Result.h"

#include <string_view>

namespace brickloop {

/// One quick pass that refuses, by its line, what a parser would spend too much on or would explain badly: a text past
/// the limits, a conflict marker and a zero byte. It does not check the syntax.
Result<> checkJsonLimits(std::string_view text);

/// The line, from 1, that holds a byte.
int lineAt(std::string_view text, std::size_t position);

} // namespace brickloop
