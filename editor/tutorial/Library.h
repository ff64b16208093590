#pragma once

#include "editor/tutorial/Tutorial.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// In the order to offer them.
const Names& builtInTutorialNames();
/// In the user's language, so it must never be stored.
Result<Tutorial> builtInTutorial(const std::string& name);
/// The game that a built-in tutorial begins with. It carries only the tutorial's name.
Result<Game> starterOf(const std::string& name);

bool hasBuiltInTutorial(const Game& game);
/// The one that the game carries or names.
Result<Tutorial> tutorialOf(const Game& game);

} // namespace brickloop
