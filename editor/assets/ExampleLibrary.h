#pragma once

#include "editor/widgets/Picker.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// The game, without that drawing's parts that refer to types, tags, storyboards or sprite variables. The drawing can
/// then be copied to another game by itself.
Game withPlainDrawing(Game game, const std::string& drawing);

/// An entry for each drawing of each built-in game.
std::vector<Picker::Entry>
exampleDrawings(const std::function<void(const Game& source, const std::string& drawing)>& choose);

} // namespace brickloop
