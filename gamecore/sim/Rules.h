#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// Hands each queued signal, and each that this raises in turn, to the rules that listen for it.
void runRules(Tick& tick);

} // namespace brickloop
