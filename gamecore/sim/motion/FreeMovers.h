#pragma once

#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// Solves the given free sprites, each after those that it depends on.
void moveFreeSprites(Tick& tick, Scene& scene, ContactList& contacts, std::span<const int> movers);

} // namespace brickloop
