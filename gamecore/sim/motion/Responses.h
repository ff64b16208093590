#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

inline const Body& bodyOf(const Tick& tick, int sprite)
{
    return tick.typeOf(sprite).body;
}

/// Null when the body passes through that type.
inline const Response* responseTo(const Program& program, const Body& body, int type)
{
    for (const Response& response : body.responses)
        if (program.selects(response.obstacles, type))
            return &response;
    return nullptr;
}

/// Where one of the sprite's behaviours stands in the game. Null for any other.
inline const Location* locationOf(const Tick& tick, int sprite, const Behaviour* behaviour)
{
    for (const Located<Behaviour>& each : tick.typeOf(sprite).behaviours)
        if (each.block.get() == behaviour)
            return &each.where;
    return nullptr;
}

} // namespace brickloop
