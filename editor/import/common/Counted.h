#pragma once

#include <string>

namespace brickloop {

enum class Countable { Tile, Tileset, Terrain, Level, Route, Sprite, SpriteType, Storyboard, Frame, Box, Goal };

/// "1 frame", "2 frames", localized.
std::string counted(std::size_t count, Countable what);

} // namespace brickloop
