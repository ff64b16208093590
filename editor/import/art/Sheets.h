#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

bool isSheet(const Json& json);

/// Adds an Aseprite or TexturePacker sheet as a sprite type with a storyboard for each tag.
void importSheet(ImportJob& job, const Json& json);

} // namespace brickloop
