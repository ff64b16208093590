#pragma once

#include "gamecore/geometry/Cell.h"
#include "tests/gamecore/TileGame.h"

namespace brickloop {

/// A tileGame with the inputs left, right, up, down, undo and fire. Hero has the grid behaviour, with those keys and
/// the given members, as in `, "pushes": "Crate"`. All sprites fill their cells, and the map has these letters too:
///
///     $  Crate      W  Wall      .  Goal      F  Foe
Game gridGame(const Names& map, const std::string& members = "", const std::string& rules = "",
              const std::string& behaviours = "");

/// Gives a type these behaviours and rules, as the insides of two JSON lists.
void setBlocks(Game& game, const std::string& type, const std::string& behaviours, const std::string& rules = "");

/// Presses each key for one tick, and then none for `gap` ticks. The keys are l, r, u, d, f for fire and z for undo.
/// A key that comes twice in a row is released for at least one tick in between.
void press(Play& play, std::string_view keys, int gap = 20);

/// "column,row" of each of those sprites, with a space between. A sprite between cells gives fractions.
QString cellsOf(const Play& play, const std::string& selector = "Hero");

/// For a property: 12 by 9 cells with one hero, and here and there one of the letters.
Names anyGridMap(std::string_view letters);

} // namespace brickloop
