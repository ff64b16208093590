#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

/// Adds a level after the selected one that is ready to paint and play: it has that one's settings, shared layers and
/// fixtures. Here and below, the two then share their HUD.
void addLevel(Game& game, Selection& selection);
void duplicateLevel(Game& game, Selection& selection);
/// Rules that name the level follow, unless another level has the old name too.
void renameLevel(Game& game, int index, const std::string& name);
// Replays go on starting where they did. Those that started in a level go with it.
int insertLevel(Game& game, int after, Level level);
void moveLevel(Game& game, Selection& selection, int from, int to);
void removeLevel(Game& game, Selection& selection);
/// Adds a text or a bar to the level's HUD, as a new sprite type, and selects its placement.
void addHudText(Game& game, Selection& selection);
void addHudBar(Game& game, Selection& selection);

} // namespace brickloop
