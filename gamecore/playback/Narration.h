#pragma once

#include "gamecore/playback/Why.h"

namespace brickloop {

// Puts what the time machine finds into words.

/// A behaviour, a rule, or an action with all that stands round it: "When Brick hits Ball: if lives > 0: destroy self".
/// Empty for any other place. The game must have the place.
std::string describeBlockAt(const Game& game, const Location& place);

/// A text in quotes, a sprite by its type, and a list in brackets. What is long is cut short.
std::string describeDatum(const TimeMachine& machine, const Datum& value, ValueType type);

/// "“self.hits <= 0” was false: self.hits is 2", for a turn that did not fire.
std::string describeRefusal(const TimeMachine& machine, const Trace::Turn& turn);
/// "in action 2, “self.hits <= 0” was false: self.hits is 2"
std::string describeBranch(const TimeMachine& machine, const Trace::Branch& branch);

/// On one line, with an ellipsis in place of what goes past that many bytes.
std::string cutShort(std::string_view text, std::size_t length = 80);

/// What happened, as a sentence. `sprite` is the one that was asked about, or 0.
std::string describeCause(const TimeMachine& machine, const Cause& cause, SpriteId sprite);

} // namespace brickloop
