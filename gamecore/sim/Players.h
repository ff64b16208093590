#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

// A sprite obeys its own player. With -1 for the sprite, any player counts.

bool holdsInput(const Context& context, const Input& given, int sprite, int input);
/// Whether the input went down in this tick.
bool pressesInput(const Tick& tick, int sprite, int input);
void raiseButton(Tick& tick, Signal::Kind kind, int button);
/// How hard `self`'s player holds the input, from 0 to 1: the stick's tilt if the input is bound to that direction of
/// the gamepad.
double strengthOfInput(const Context& context, int input);

} // namespace brickloop
