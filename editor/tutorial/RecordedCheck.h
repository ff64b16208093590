#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// Patterns that the second game's JSON matches and the first's does not, as RecordedStep describes them. Throws
/// FormatError.
Json checkBetween(const Json& before, const Json& after, bool isExact);

} // namespace brickloop
