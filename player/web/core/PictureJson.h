#pragma once

#include "gamecore/draw/DrawList.h"

#include <nlohmann/json.hpp>

namespace brickloop {

/// A picture as shell/drawList.ts declares it.
nlohmann::json pictureJson(const Picture& picture);

nlohmann::json colorJson(Color color);

} // namespace brickloop
