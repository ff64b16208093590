#pragma once

#include "editor/widgets/Picker.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// An entry for each drawing of each built-in game.
std::vector<Picker::Entry>
exampleDrawings(const std::function<void(const Game& source, const std::string& drawing)>& choose);

} // namespace brickloop
