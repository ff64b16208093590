#pragma once

#include "editor/tutorial/StepEdits.h"

namespace brickloop {

/// Whether a game meets a step's check, and if not, the nearest miss of a count.
struct CheckResult {
    bool isMet = false;
    std::optional<Shortfall> shortfall;
};

/// A step with no check is met.
Result<CheckResult> checkResultOf(const Game& game, const TutorialStep& step);

/// The step after the first run of checks that the game meets. It is past the end if the first and the last are met.
int stepToResume(const Game& game, const Tutorial& tutorial);

/// "Do it for me". It also does the steps before that were left undone, as far as this one may build on them, and
/// selects what it changed. Fails, and changes nothing, unless the game then meets the step's check.
Result<> doStep(const Tutorial& tutorial, int step, Game& game, Selection& selection);

/// The starter game with the edits of the first steps. Fails at one that does not meet its check then.
Result<Game> gameAfterSteps(const Game& starter, const Tutorial& tutorial, int count);

} // namespace brickloop
