#pragma once

#include "gamecore/sim/Contact.h"

#include <set>
#include <vector>

namespace brickloop {

/// What behaviours and the solver tell each other within one tick. None of it outlasts the tick.
struct MotionNotes {
    /// By sprite index: the velocity that gravity added in this tick. It ends at the last sprite that falls.
    std::vector<Vec2> pulls;
    /// Attached sprites that were placed ahead of their turn, because another one holds on to them.
    std::set<SpriteId> placedEarly;

    void addPull(int sprite, Vec2 pull)
    {
        if (sprite >= std::ssize(pulls))
            pulls.resize(sprite + 1);
        pulls[sprite] += pull;
    }
    Vec2 pullOn(int sprite) const { return sprite < std::ssize(pulls) ? pulls[sprite] : Vec2(); }
};

} // namespace brickloop
