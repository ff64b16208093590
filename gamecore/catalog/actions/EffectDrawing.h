#pragma once

#include "gamecore/expression/Expression.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// Throws Fault unless the drawing at that index can play as an effect.
inline void checkEffectDrawing(const Game& game, int index)
{
    if (const Drawing& drawing = *game.drawings[index]; drawing.storyboards.empty())
        throw Fault(localized("The drawing “{}” has no storyboard to play.", drawing.name));
}

} // namespace brickloop
