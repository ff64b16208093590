#pragma once

#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// Takes each character through the tick: along with what carries it, out of the way of what pushes it, and then by its
/// own velocity. The obstacles among free sprites must be solved.
void moveCharacters(Tick& tick, Scene& scene, ContactList& contacts);

/// Whether the contact that two sprites have just made is the first's landing on the second, for a rule that listens.
bool isStomp(const Tick& tick, Scene& scene, int sprite, int other);

} // namespace brickloop
