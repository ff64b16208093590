#pragma once

#include "gamecore/sim/motion/Rebound.h"

namespace brickloop {

// How falling sprites come to rest. `pull` is the velocity that gravity adds in one tick.

/// Whether a bounce at this speed would be undone by gravity within a few ticks.
inline bool isTooWeakToBounce(double speedAway, double pull)
{
    return speedAway < 2 * pull;
}

/// A tick's gravity is added all at once, so a bounce early in the tick gains a little speed. This tells whether that
/// could make up for what the bounce loses.
inline bool couldHopForEver(double closingSpeed, double bounciness, double pull)
{
    return closingSpeed * (1 - bounciness) < 1.25 * pull;
}

/// Slows a ball that rolls on level ground, if the random turns of its bounces may have set it rolling.
void resistRolling(Sprite& sprite, const Response& response, Vec2 normal, Vec2 pull);

/// The square of the speed at which a sprite has the energy that it began the tick with, at velocity `before`.
inline double squaredSpeedAfter(Vec2 before, Vec2 displacement, Vec2 pull, double seconds)
{
    return std::max(0.0, before.dot(before) + 2 * pull.dot(displacement) / seconds);
}

/// Slows a sprite whose squared speed is above `squaredSpeed`.
void removeGainedEnergy(Sprite& sprite, double squaredSpeed, Vec2 pull);

} // namespace brickloop
