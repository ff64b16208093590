#pragma once

#include "editor/tutorial/Tutorial.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// What a step needs to stand for the difference between two games.
struct RecordedStep {
    /// Make the second game of the first.
    Json edits = Json::array();
    /// The second game matches each, and the first none. They leave places, colours, art and wording to the pupil.
    Json check = Json::array();
    /// The likeliest controls.
    Names point;
    FileTree files;
};

/// With `isExact`, the check also asks for the same numbers, and as many sprites and tiles.
Result<RecordedStep> recordStep(const Game& before, Game after, bool isExact);

} // namespace brickloop
