#pragma once

#include "editor/document/PlacementEdits.h"
#include "editor/fields/FormContent.h"

namespace brickloop {

void describeRoute(FormContent& content);
/// Adds nothing unless the sprite follows routes.
void describeRouteTaken(FormContent& content, const PlacementInLevel& placed);

} // namespace brickloop
