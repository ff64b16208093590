#pragma once

#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// Solves the sprites that move by their velocity, each after those that it depends on.
void moveFreeSprites(Tick& tick, Scene& scene, ContactList& contacts);

} // namespace brickloop
