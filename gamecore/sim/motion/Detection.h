#pragma once

#include "gamecore/sim/motion/Obstacles.h"

namespace brickloop {

/// A way of finding when two sprites meet: one strategy for each kind of Stepping.
class Detection {
public:
    virtual ~Detection() = default;

    /// When `sprite`, moving from `offset` at `time` by `motion` a tick, runs into an obstacle during the rest of it.
    /// The Impact's time is a fraction of that rest.
    virtual std::optional<Impact> impactAhead(Scene& scene, int sprite, const Obstacle& obstacle, double time,
                                              Vec2 offset, Vec2 motion) const = 0;
    /// The overlaps that count as hits for a sprite that ends the tick at `offset`.
    virtual std::vector<Overlap> hitsAtEnd(Obstacles& obstacles, Vec2 offset) const = 0;

    struct Touch {
        double time = 0;
        /// Of the first sprite.
        Vec2 offset;
        Vec2 normal;
    };
    /// For two sprites that pass through each other, once both are solved.
    virtual std::optional<Touch> firstTouch(Scene& scene, int one, int another) const = 0;
};

const Detection& detectionFor(Stepping stepping);

} // namespace brickloop
