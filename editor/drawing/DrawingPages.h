#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

void describeDrawing(FormContent& content);
void describeParts(FormContent& content);

} // namespace brickloop
