#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

/// Every place that uses the name.
std::vector<Location> findUses(const Game& game, RefKind kind, const std::string& name);

/// The names of a kind that are declared or, for timers and messages, used.
Names knownNames(const Game& game, RefKind kind);

/// Renames the declaration and every use. The new name must be free. A storyboard is renamed in every drawing, and a
/// sprite variable in every type, because rules do not tell them apart.
void rename(Game& game, RefKind kind, const std::string& from, const std::string& to);

/// Copies sprite types from another game with all that they use: types, drawings, images, sounds, inputs and
/// variables. What `game` already has, equal and under the same name, is reused; a different thing of the same name
/// is kept, and the newcomer renamed. Returns the name in `game` of each type that was asked for.
std::map<std::string, std::string> bringTypes(Game& game, const Game& source, const Names& types);

/// The same for one drawing. Returns its name in `game`.
std::string bringDrawing(Game& game, const Game& source, const std::string& drawing);

/// A game that holds only these types and drawings and all that they use, with no level.
Game excerpt(const Game& source, const Names& types, const Names& drawings = {});

} // namespace brickloop
