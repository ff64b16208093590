#pragma once

#include "gamecore/format/JsonText.h"

namespace brickloop {

/// Whether each is a list of objects or absent, and at least one has an item.
bool areItemLists(const Json& before, const Json& after);
/// Each key once. A value that is no object has none.
std::vector<std::string> keysOfBoth(const Json& before, const Json& after);

/// For each item of a list before an edit, its index after it, or -1 if it was removed. The indexes ascend, so an item
/// that was moved counts as removed and added.
std::vector<int> pairItems(const Json& before, const Json& after);

} // namespace brickloop
