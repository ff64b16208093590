#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

// What is only for show. None of it changes how a game goes, or uses its random numbers.

/// Adds the effect to the World, filling in its start and its seed.
void startEffect(Tick& tick, Effect effect);
/// An effect with a sprite's pose and tint, and the direction of whatever has hit the sprite in this tick.
Effect effectAt(const Tick& tick, int sprite, int drawing);
/// Starts the explosion of a destroyed sprite's type, if it has one.
void startExplosion(Tick& tick, int sprite);
void playCue(Tick& tick, const Cue& cue);
/// Removes the effects, flashes, crossfades, shatters and transition that have ended.
void endEffects(Tick& tick);
/// Whether the game's transition is over so many ticks after a level was left.
bool isTransitionOver(const Game& game, double ticks);
/// A copy of a level's state with no history of its own, to show while the next level comes in. Null for a cut.
std::shared_ptr<const World> snapshotForTransition(const Game& game, const World& world);

} // namespace brickloop
