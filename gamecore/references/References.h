#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/catalog/Catalog.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// Every place that uses the name.
std::vector<Location> findUses(const Game& game, RefKind kind, const std::string& name);

/// The names of a kind that are declared or, for timers, messages and the like, used.
Names knownNames(const Game& game, RefKind kind);

/// Renames the declaration and every use. The new name must be free. A storyboard, a sprite variable, a terrain or a
/// tile layer is renamed wherever one has the name, because rules do not tell them apart.
void rename(Game& game, RefKind kind, const std::string& from, const std::string& to);

/// Renames the variable of the loop at `declaration` or, if that is a custom action or behaviour, a parameter. The
/// arguments of the blocks that use it are renamed too.
void renameLocal(Game& game, const Location& declaration, const std::string& from, const std::string& to);

/// Calls `change` on every block of a role. Unchanged items stay shared with other copies of the game.
void editBlocks(Game& game, Role role, const std::function<void(Block&)>& change);

/// Copies items from another game with all the items and variables that they use. What `game` already has, equal and
/// under the same name, is reused; a different thing of the same name is kept, and the newcomer renamed. Returns the
/// name in `game` of each that was asked for.
std::map<std::string, std::string> copyItemsFrom(Game& game, const Game& source, RefKind kind, const Names& names);

/// A game that holds only these items and all that they use, with no level.
Game extractItems(const Game& source, RefKind kind, const Names& names);

} // namespace brickloop
