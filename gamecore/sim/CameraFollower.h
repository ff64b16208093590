#pragma once

#include "gamecore/sim/Blocks.h"

namespace brickloop {

/// A behaviour that makes the camera follow its sprite.
struct CameraFollower : Behaviour {
    /// Shows `self` at once, so that the view does not sweep over what lies between.
    virtual void cut(Tick& tick, const Context& context) const = 0;
};

} // namespace brickloop
