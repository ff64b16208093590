#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

void describeLevel(FormContent& content);
void describeLayer(FormContent& content);
void describePlacements(FormContent& content);

} // namespace brickloop
