#pragma once

#include "gamecore/sim/motion/Rebound.h"

namespace brickloop {

// How falling sprites come to rest. `pull` is the velocity that gravity adds in one tick.

/// Whether a bounce at this speed would be undone by gravity within a few ticks.
inline bool isTooWeakToBounce(double speedAway, double pull)
{
    return speedAway < 2 * pull;
}

/// Slows a ball that rolls on level ground, if the random turns of its bounces may have set it rolling.
void resistRolling(Sprite& sprite, const Response& response, Vec2 normal, Vec2 pull);

/// Takes away any energy that the sprite gained in a tick which it began at velocity `before`. A tick's gravity is
/// added all at once, so a bounce early in the tick gains some, and that would keep a low bounce going for ever.
void removeGainedEnergy(Sprite& sprite, Vec2 before, Vec2 displacement, Vec2 pull, double seconds);

} // namespace brickloop
