#pragma once

#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// Solves some of the sprites that move by their velocity, each after those that it depends on.
void moveFreeSprites(Tick& tick, Scene& scene, ContactList& contacts, std::span<const int> movers);

} // namespace brickloop
