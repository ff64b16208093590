#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// A shared layer is one layer that several levels have, such as the HUD. Its name identifies it, and it is saved once.
// In memory each level holds an equal copy, which costs little, so code that only reads a level need not know of it.

/// Each once, in the order that the levels first have them.
std::vector<const Layer*> sharedLayers(const Game& game);
/// Null when no level has it.
const Layer* findSharedLayer(const Game& game, std::string_view name);
/// Its index among the level's layers, or -1.
int indexOfSharedLayer(const Level& level, std::string_view name);
int levelsSharing(const Game& game, std::string_view name);

/// Passes on the edits of one level's shared layers to the other levels that have them.
void propagateSharedLayers(Game& game, int level);
/// Inserts a shared layer that the level lacks. If the game has one of that name, that is what the level gets.
void insertSharedLayer(Game& game, int level, int index, const Layer& layer);
/// Edits each layer that `matches`, in all levels. A shared layer is edited once, and its copies follow.
void editLayersIf(Game& game, const std::function<bool(const Layer&)>& matches,
                  const std::function<void(Layer&)>& edit);

} // namespace brickloop
