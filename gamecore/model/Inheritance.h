#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// A type that is based on another holds a copy of that one's look, shape, tags and variables, so that most code need
// not know of bases. A value is inherited for as long as it equals the base's, and the file holds only the others.
// Behaviours and rules are not copied: compiling collects them.

/// Sets each type's `ancestors`, which stay empty if its bases are unknown, too many or cyclic. Returns the indexes of
/// the types that have ancestors, each after its bases.
std::vector<int> linkBases(Game& game);

/// Passes an edit on from each base to the types that inherit what it changed. Includes `linkBases`.
void propagateBaseEdits(Game& game, const Game& before);

/// Gives the type those tags and variables of its base that it lacks.
void addInherited(SpriteType& type, const SpriteType& base);

/// Null if it has no base, or `linkBases` rejected its chain of bases.
const SpriteType* baseOf(const Game& game, const SpriteType& type);

/// Its own and inherited variables, and those that its custom behaviours and its bases' give it.
Variables variablesOf(const Game& game, const SpriteType& type);

/// Whether a type takes this field from its base.
bool isInheritable(const Field& field);

} // namespace brickloop
