#pragma once

#include "gamecore/playback/Why.h"

namespace brickloop {

/// Whether a sprite property is x, y, rotation, direction, speed, vx or vy, which change without being written.
bool isMotion(int number);

/// What `whyValue` answers for one of those, up to a tick in which the sprite lives or goes.
Cause whyMotion(const TimeMachine& machine, SpriteId sprite, int asked, int latest, std::int64_t mostSteps);

} // namespace brickloop
