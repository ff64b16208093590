#pragma once

#include "gamecore/draw/DrawList.h"
#include "gamecore/format/JsonText.h"

namespace brickloop {

/// A picture as shell/drawList.ts declares it.
Json pictureJson(const Picture& picture);

Json colorJson(Color color);

} // namespace brickloop
