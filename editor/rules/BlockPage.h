#pragma once

#include "editor/fields/FormContent.h"


namespace brickloop {

/// The selected behaviour, rule or action.
void describeBlock(FormContent& content);

} // namespace brickloop
