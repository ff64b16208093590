#pragma once

#include "editor/tutorial/Tutorial.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// The parts of a step that are worked out from the difference between two games.
struct RecordedStep {
    /// They turn the first game into the second.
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
