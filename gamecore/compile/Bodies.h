#pragma once

#include "gamecore/sim/Program.h"

namespace brickloop {

/// Calls `trigger.prepare` on the body of each type that the trigger's rule is for.
void prepareBodies(Program& program, const Trigger& trigger);

/// Works out which types stop and sense which, once all behaviours and triggers are known.
void finishBodies(Program& program);

} // namespace brickloop
