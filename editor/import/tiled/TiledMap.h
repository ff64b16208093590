#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// Adds an orthogonal map as a level, with a sprite type for each tile and class of object that it uses.
void importTiledMap(ImportJob& job, const Element& map);

} // namespace brickloop
