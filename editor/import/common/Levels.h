#pragma once

#include "editor/import/common/Faults.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// Whether no layer holds a sprite or a tile.
bool isEmptyLevel(const Level& level);

/// Fails at `origin` past the limit of a level's layers.
void checkLayerCount(std::size_t count, const Origin& origin);

/// Starts the camera with a point in the middle of the view, as far as the level's edges allow.
void aimCameraAt(Level& level, Vec2 point, Vec2 viewSize);

} // namespace brickloop
