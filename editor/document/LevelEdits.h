#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

/// Adds a level after the selected one that is ready to paint and play: it has that one's settings, shared layers and
/// fixtures. The two levels then share their HUD, as they do after `duplicateLevel`.
void addLevel(Game& game, Selection& selection);
void duplicateLevel(Game& game, Selection& selection);
/// Rules that name the level follow, unless another level has the old name too.
void renameLevel(Game& game, int index, const std::string& name);
// Replays keep starting in the same level, and are removed with it.
void moveLevel(Game& game, Selection& selection, int from, int to);
void removeLevel(Game& game, Selection& selection);
/// Adds a text or a bar to the level's HUD, as a new sprite type, and selects its placement.
void addHudText(Game& game, Selection& selection);
void addHudBar(Game& game, Selection& selection);

} // namespace brickloop
