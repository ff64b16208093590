#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

void describeStoryboard(FormContent& content);
void describeKeys(FormContent& content);

} // namespace brickloop
