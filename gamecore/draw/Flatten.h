#pragma once

#include "gamecore/draw/DrawList.h"

#include <span>

namespace brickloop {

/// The parts and their descendants as one picture, in their parent's coordinates. Null when nothing of them shows.
std::shared_ptr<Picture> flatten(std::span<const Part> parts, Color tint, const std::vector<Image>& images);

} // namespace brickloop
