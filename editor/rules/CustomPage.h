#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

/// Adds a custom action or behaviour, and starts typing its name.
void startCustom(Document& document, RefKind kind);
/// The settings of the custom action or behaviour whose page shows.
void describeCustom(FormContent& content);

} // namespace brickloop
