#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

/// The selected behaviour, rule or action.
void describeSelectedBlock(FormContent& content);

} // namespace brickloop
