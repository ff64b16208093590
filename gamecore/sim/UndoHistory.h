#pragma once

#include "gamecore/sim/World.h"

namespace brickloop {

/// A list in pages, so that copies can share the pages that have not changed.
template <class T> using Paged = std::vector<std::shared_ptr<const std::vector<T>>>;

/// The World before a move. It shares unchanged pages with the point before it.
struct UndoPoint {
    int tick = 0;
    /// The size of what it does not share. Counted alike on every platform, so that the limit acts alike.
    std::size_t bytes = 0;
    Paged<Sprite> sprites;
    Paged<Datum> slots;
    Paged<Datum> variables;
    Random random;
    std::shared_ptr<const LevelMemory> memory;
    /// The rest of the level's state, without the undo history and without what is only for show.
    LevelState rest;
};

/// The moves that can be undone. The World's hash and size leave the points out: they are earlier Worlds, and a copy
/// shares them.
struct UndoHistory {
    /// Oldest first.
    Paged<std::shared_ptr<const UndoPoint>> points;
    int count = 0;
    std::size_t bytes = 0;
    /// The moves undone in this level so far.
    int undone = 0;
    /// The first and the last of the ticks in a row in which a rule has asked to undo.
    int askedSince = 0;
    int lastAsked = -1;
    /// Among the Program's places: the action that asked.
    int cause = 0;

    /// The size of the points that were made after a tick.
    std::size_t bytesSince(int tick) const;
};

} // namespace brickloop
