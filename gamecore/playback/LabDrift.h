#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// How far one run of a game has come from another.
struct Drift {
    /// The furthest that a sprite is from its twin. One that has no twin counts from the other run's nearest sprite.
    double pixels = 0;
    /// The sprites that have no twin, and the game's variables that differ.
    int differences = 0;
};

/// `exact` is so much of a tick further on than `shown`, from 0 to 1.
Drift measureDrift(const World& shown, const World& exact, double ahead);

} // namespace brickloop
