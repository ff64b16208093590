#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

/// A row for each argument of the behaviours, triggers or actions at some locations, which are all of one kind.
void addBlockRows(FormContent& content, const std::vector<Location>& locations);

} // namespace brickloop
