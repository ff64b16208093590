#pragma once

#include "editor/fields/FormContent.h"
#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// A row for each argument of the behaviour, trigger or action at a location.
void addBlockRows(FormContent& content, const Location& location);

} // namespace brickloop
