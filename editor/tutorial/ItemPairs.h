#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// For each item of a list before an edit, its index after it, or -1 if it went. The indexes ascend, so an item that
/// was moved counts as one that went and one that came.
std::vector<int> pairItems(const Json& before, const Json& after);

} // namespace brickloop
