#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

// What is only for show. None of it changes how a game goes, or uses its random numbers.

/// Starts it now, with a seed of its own.
void startEffect(Tick& tick, Effect effect);
/// With a sprite's pose and tint, and the direction of whatever has hit it in this tick.
Effect effectAt(const Tick& tick, int sprite, int drawing);
/// That of a destroyed sprite's type, if it has one.
void startExplosion(Tick& tick, int sprite);
void playCue(Tick& tick, const Cue& cue);
/// Drops whatever has had its time.
void endEffects(Tick& tick);
/// Whether the game's transition is over so many ticks after a level was left.
bool isTransitionOver(const Game& game, double ticks);
/// A copy of a level's state with no history of its own, to show while the next level comes in. Null for a cut.
std::shared_ptr<const World> departureOf(const Game& game, const World& world);

} // namespace brickloop
