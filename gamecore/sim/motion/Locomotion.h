#pragma once

#include "gamecore/geometry/Vec2.h"
#include "gamecore/sim/Blocks.h"

namespace brickloop {

/// The behaviour that drives a type's way of moving. Rules and other behaviours direct it as a player's inputs do.
struct Locomotion : Behaviour {
    /// Each part of the way is -1, 0 or 1. It holds until another is given.
    virtual void steer(Tick&, int, Vec2) const {}
    /// The way that `self` goes, or last went.
    virtual Vec2 wayOf(const Context&) const { return {}; }
};

} // namespace brickloop
