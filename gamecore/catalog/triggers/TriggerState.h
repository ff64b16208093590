#pragma once

#include "gamecore/catalog/Describe.h"

namespace brickloop {

/// What a rule's trigger remembers for a sprite, or for the game, and whether that is new. A new one is 0.
inline auto triggerStateOf(Tick& tick, const Context& context, int rule)
{
    if (tick.world.triggerState.size() >= limits::triggerStates)
        throw Fault(
            localized("Triggers can keep track of at most {} pairs of a rule and a sprite.", limits::triggerStates));
    tick.spend(20);
    return tick.world.triggerState.try_emplace({tick.world.idOf(context.self), rule});
}

} // namespace brickloop
