#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// A collision shape of that kind round what shows of a drawing. With no kind, the simplest that fits well.
Shape fitShape(const Game& game, const Shared<Drawing>& drawing, std::optional<Shape::Kind> kind = {});

} // namespace brickloop
