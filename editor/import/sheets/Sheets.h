#pragma once

#include "editor/import/common/Format.h"

namespace brickloop {

/// Sprite sheets and atlases, described in JSON or XML. Each thing that one shows becomes a sprite type, with a
/// storyboard for each of its animations.
ImportFormat sheetFormat();

} // namespace brickloop
