#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// An action that calls `askToUndo`. Only a game that has one keeps its moves.
struct UndoAction : Action {};

/// As a tick begins, since any tick may turn out to be a move.
void rememberWorld(Tick& tick);
/// Asked in every tick, it repeats as a held key does. `cause` is among the Program's places.
void askToUndo(Tick& tick, int cause);
/// As a tick ends: keeps its move, if it was one, and then undoes what was asked for.
void settleMoves(Tick& tick);

} // namespace brickloop
