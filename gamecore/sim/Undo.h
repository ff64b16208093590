#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// An action that calls `askToUndo`. Only a game that has one keeps its moves.
struct UndoAction : Action {};

/// Copies the World into Tick::beforeMove. Call it as each tick begins, since any tick may turn out to be a move.
void saveWorldForUndo(Tick& tick);
/// Requests an undo at the end of the tick. Requests in consecutive ticks repeat as a held key does. `cause` is an
/// index into Program::places.
void askToUndo(Tick& tick, int cause);
/// As a tick ends: adds it to the history if it was a move, and then carries out any requested undo.
void recordAndUndoMoves(Tick& tick);

} // namespace brickloop
