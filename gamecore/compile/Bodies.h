#pragma once

#include "gamecore/sim/Program.h"

namespace brickloop {

/// Tells the bodies of the trigger's subjects what it listens for.
void prepareBodies(Program& program, const Trigger& trigger);

/// Works out which types stop and sense which, once all behaviours and triggers are known.
void finishBodies(Program& program);

} // namespace brickloop
