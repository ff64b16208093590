#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/screens/Menu.h"

namespace brickloop {

/// A game whose variables tell what the player passed on to it. Right (or Pad Right) moves its red box, Space (or
/// Pad X) scores 10 with a sound, a click on the box scores 1, N goes to the next level, W wins and L loses.
Game probeGame();

/// A menu's texts, table and labels, a line each.
std::string textOf(const Menu& menu);

} // namespace brickloop
