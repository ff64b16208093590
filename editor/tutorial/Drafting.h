#pragma once

#include "editor/tutorial/Tutorial.h"
#include "gamecore/model/Game.h"

namespace brickloop {

// Writing a tutorial. Its author's game is the starter, except during a draft: then the starter waits inside the
// tutorial, so that undo, saving and recovery keep it. Each function gives the game that is to replace the author's.

/// Drops the files that no step brings.
Result<Game> withTutorial(Game game, Tutorial tutorial);

/// The game as the steps before that one leave it. TutorialDraft::trying leaves the game as it is.
Result<Game> beginDraft(const Game& starter, int step);

// `starterFiles` are the starter's assets. Any that are missing there, as after a restart, are taken from the game.

/// The starter again, with what was changed since beginDraft as the step's edits and check.
Result<Game> keepDraft(const Game& game, const FileTree& starterFiles, bool isExact);
/// The starter again, with the steps as they were.
Result<Game> dropDraft(const Game& game, const FileTree& starterFiles);

} // namespace brickloop
