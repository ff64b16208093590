#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// The kind is GameVariable or SpriteValue. All variables of one name, in sprites and in tiles, have one type.

/// Nothing when there is no such variable.
std::optional<ValueType> variableType(const Game& game, RefKind kind, const std::string& name);
/// Converts every declaration of the name, and every value that overrides one.
void changeVariableType(Game& game, RefKind kind, const std::string& name, ValueType type);
/// Checks a rename. Types may share a variable's name, so `to` is refused only if some owner has both names.
Result<> checkSpriteVariableName(const Game& game, const std::string& from, const std::string& to);
/// Takes from placements their values for the variables that an edit took from their types.
void dropStaleOverrides(Game& game, const Game& before);

} // namespace brickloop
