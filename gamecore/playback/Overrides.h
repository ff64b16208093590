#pragma once

#include "gamecore/model/SpriteType.h"

namespace brickloop {

/// Takes a setting as the command line writes it: "lives=5".
Result<> addOverride(Variables& overrides, std::string_view setting);

} // namespace brickloop
