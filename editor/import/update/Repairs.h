#pragma once

#include "gamecore/references/UseGraph.h"

namespace brickloop {

/// Every name that the game uses.
NamedItems namesInUse(Game game);
/// Only those that rules, behaviours and expressions use.
NamedItems namesInRules(Game game);

/// Removes placements' values for variables, and types' choices of storyboards, that an update has taken away.
void dropStaleSettings(Game& game);

/// Merges the slots of a layer that name the same tileset, as they may after a rename.
void joinRepeatedSlots(Game& game);

/// Passes on the ids that a merge has changed in a level's shared layers, keeping them free in every level.
void renumberSharedSprites(Game& game, int level, const Level& before);

} // namespace brickloop
