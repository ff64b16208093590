#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// How a game differs from another.
struct Differences {
    int added = 0;
    int changed = 0;
    int removed = 0;
    /// "Sprite types added: Boss, Shield"
    Names lines;

    /// "2 added, 1 changed", or "none".
    std::string summary() const;
};

/// Leaves out authors, replays and records of imports.
Differences differencesBetween(const Game& original, const Game& game);

} // namespace brickloop
