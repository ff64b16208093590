#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// Starts or restarts a timer of a sprite, or for -1 of the game.
void startTimer(Tick& tick, int sprite, int name, double seconds);
void stopTimer(Tick& tick, int sprite, int name);
/// Runs the Program's delayed actions of that number later, with what the context holds now.
void startWait(Tick& tick, const Context& context, int actions, double seconds);
/// Builds the same wait without adding it to the World, for a caller that ends it itself.
Wait makeWait(Tick& tick, const Context& context, int actions, double seconds);

/// Raises a signal for each timer and wait that the clock has passed.
void raiseTimers(Tick& tick);
/// False when a rule has stopped or restarted the signal's timer since it ran out.
bool isTimerStillDue(Tick& tick, const Signal& signal);
/// Removes the timers that have run out.
void dropRunOutTimers(World& world);

} // namespace brickloop
