#pragma once

#include "tests/gamecore/TileGame.h"

namespace brickloop {

/// A tileGame for finding ways. On its map, C is a Chaser, a box 10 square with these behaviours and rules, and W is a
/// Wall, a sprite that fills its cell.
Game chaseGame(const Names& map, const std::string& behaviours, const std::string& rules = "");

/// A rule that sets the variable a to an expression when its sprite is created.
std::string measuring(const std::string& expression);

/// The cells that the first Chaser passes in some ticks, each once for each visit.
std::vector<Cell> cellsPassed(Play& play, int ticks);

/// Plays until the first Chaser is at a place. Returns more than `most` if it does not get there.
int ticksToReach(Play& play, Vec2 place, int most);

/// For a property: a map with a share of solid cells.
Names anyWalledMap(int columns, int rows, double solidShare);

} // namespace brickloop
