#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// Removes the destroyed sprites with all that they owned, and takes them out of every list.
void removeDestroyed(Tick& tick);

/// Takes the ids of sprites that are gone out of all lists, and out of the game's variables.
void dropGoneFromLists(Tick& tick);

} // namespace brickloop
