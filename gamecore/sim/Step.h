#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// The World at the start of a level, with its start and creation rules run. Fails for an unknown level or variable.
Result<World> startWorld(const Program& program, const Start& start, Events* events = nullptr);

/// Advances the World by one tick. Does nothing once it is over.
Events step(const Program& program, World& world, const Input& input, double seconds = tickSeconds);

} // namespace brickloop
