#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

void describeType(FormContent& content);

} // namespace brickloop
