#include "editor/document/PlayLimits.h"

#include "gamecore/compile/Counts.h"
#include "gamecore/storage/Media.h"

namespace brickloop {

Diagnostics checkPlayLimits(const Game& game)
{
    Diagnostics excess = checkCounts(game);
    for (const Diagnostic& fault : findDamagedMedia(game))
        if (fault.location.owner == Location::Owner::Game)
            excess.push_back(fault);
    return excess;
}

Result<> checkNoLimitNewlyPassed(const Game& before, const Game& after)
{
    const Diagnostics excess = checkPlayLimits(after);
    if (excess.empty() || excess == checkPlayLimits(before))
        return {};
    return failure("With this, the game could not be played.\n{}", describe(excess));
}

} // namespace brickloop
