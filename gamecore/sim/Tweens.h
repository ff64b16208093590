#pragma once

#include "gamecore/sim/Address.h"

namespace brickloop {

/// Takes a number from where it is to `tween.to`, in place of any tween that it had. Fills in `from` and `start`.
void startTween(Tick& tick, Address address, Tween tween);
/// Leaves the values where they are. The name -1 stops all of the sprite's, or for sprite -1 of the game's.
void stopTweens(Tick& tick, int sprite, int name);

/// Before movement. A position is reached by the sprite's shift, so that it is swept.
void advanceTweens(Tick& tick);
/// After movement: removes those that are over, and raises a signal for each action whose tweens have all ended.
void finishTweens(Tick& tick);

} // namespace brickloop
