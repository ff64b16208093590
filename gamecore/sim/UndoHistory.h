#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// A list in pieces, which it shares with the lists that were made from it.
template <class T> using Paged = std::vector<std::shared_ptr<const std::vector<T>>>;

/// The World before a move. It shares with the point before it whatever that move left alone.
struct UndoPoint {
    int tick = 0;
    /// Of what it does not share. Counted alike on every platform, so that the limit acts alike.
    std::size_t bytes = 0;
    Paged<Sprite> sprites;
    Paged<Datum> slots;
    Paged<Datum> variables;
    Random random;
    std::shared_ptr<const LevelMemory> memory;
    /// All else. It has no history, and nothing that is only for show.
    LevelState rest;
};

/// The moves that can be undone. The World's hash and size leave the points out: they are earlier Worlds, and a copy
/// shares them.
struct UndoHistory {
    /// Oldest first.
    Paged<std::shared_ptr<const UndoPoint>> points;
    int count = 0;
    std::size_t bytes = 0;
    /// In this level so far.
    int undone = 0;
    /// The first and the last of the ticks in a row in which a rule has asked to undo.
    int askedSince = 0;
    int lastAsked = -1;
    /// Among the Program's places: the action that asked.
    int cause = 0;

    /// Of the moves that were made after a tick.
    std::size_t bytesSince(int tick) const;
};

} // namespace brickloop
