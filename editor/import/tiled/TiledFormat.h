#pragma once

#include "editor/import/common/Format.h"

namespace brickloop {

/// Maps, in XML or JSON. It also takes tilesets and templates, to say that they come in with a map.
ImportFormat tiledFormat();

} // namespace brickloop
