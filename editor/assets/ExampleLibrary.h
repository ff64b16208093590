#pragma once

#include "editor/widgets/Picker.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// The game, with that drawing rid of the parts that ask about its sprites or tiles, which would have to come along.
Game withPlainDrawing(Game game, const std::string& drawing);

/// An entry for each drawing of each built-in game.
std::vector<Picker::Entry>
exampleDrawings(const std::function<void(const Game& source, const std::string& drawing)>& choose);

} // namespace brickloop
