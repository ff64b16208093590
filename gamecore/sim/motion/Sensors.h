#pragma once

#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// Adds the contacts that rules listen for and that stop neither side. All sprites must have their trajectories.
void senseTouches(const Tick& tick, Scene& scene, ContactList& contacts);

} // namespace brickloop
