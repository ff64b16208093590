#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

/// Adds a warning for each key of a player's input that another player has too. Gamepad buttons do not count, because
/// each player has a gamepad of their own.
void warnOfSharedKeys(FormContent& content, int input, int player);

} // namespace brickloop
