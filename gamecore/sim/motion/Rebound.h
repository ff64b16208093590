#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/sim/Body.h"
#include "gamecore/sim/World.h"

namespace brickloop {

/// An obstacle or an edge of the level, at the instant that a sprite meets it.
struct Surface {
    Vec2 normal;
    /// Its own displacement in a whole tick.
    Vec2 motion;
    Response response;
    /// Where it sends the sprite, when it aims bounces.
    std::optional<Vec2> aim;
    /// How fast it sinks under a falling sprite, in px/s. The sprite keeps that much of its speed into it.
    double sinking = 0;
};

/// Changes the sprite's velocity for surfaces that it meets at one instant.
void rebound(Sprite& sprite, std::span<const Surface> surfaces, Random& random);

/// Where an obstacle that aims bounces sends what hits it at `point`, measured from the obstacle's position.
/// Nothing for a hit on one of its short ends.
std::optional<Vec2> aimedDirection(const Sprite& obstacle, const Rect& shapeBounds, double spread, Vec2 point,
                                   Vec2 normal);

} // namespace brickloop
