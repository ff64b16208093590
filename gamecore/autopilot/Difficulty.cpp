#include "gamecore/autopilot/Difficulty.h"

namespace brickloop {

Difficulty estimateDifficulty(const Program&, const Replay&, const Effort&, int)
{
    return {};
}

} // namespace brickloop
