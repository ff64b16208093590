#pragma once

#include "tests/studio/Studio.h"

namespace brickloop {

/// Breakout with no bricks in its first level but a steel one at the right edge.
inline Game emptyBreakout()
{
    Game game = templateGame("breakout");
    for (Layer& layer : game.levels.front().edit().layers)
        layer.placements.eraseIf([](const Placement& placement) { return placement.type.ends_with("brick"); });
    game.levels.front().edit().layers[2].placements.append({.id = 900, .type = "Steel brick", .x = 620, .y = 70});
    return game;
}

/// The middle of a cell of its grid.
inline Vec2 cell(int column, int row)
{
    return {20.0 + 40 * column, 10.0 + 20 * row};
}

} // namespace brickloop
