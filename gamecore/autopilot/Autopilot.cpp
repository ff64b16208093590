#include "gamecore/autopilot/Difficulty.h"

namespace brickloop {

std::string verdictName(Verdict verdict)
{
    return verdict == Verdict::Won ? "won" : verdict == Verdict::Impossible ? "impossible" : "unknown";
}

LevelTest testLevel(const Program&, int level, const Effort&)
{
    return {.level = level};
}

LevelTest testGame(const Program&, const Effort&)
{
    return {};
}

Difficulty estimateDifficulty(const Program&, const Replay&, const Effort&, int)
{
    return {};
}

} // namespace brickloop
