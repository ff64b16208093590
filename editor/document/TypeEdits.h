#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

// These work on the selected sprite types, and select what they add.
void duplicateTypes(Game& game, Selection& selection);
void addDerivedType(Game& game, Selection& selection);
/// Gives each type that shares its drawing a copy of it.
void giveOwnDrawings(Game& game, Selection& selection);

/// The types that `types` can be based on without making a cycle or passing the limit.
Names possibleBases(const Game& game, const Names& types);
/// Gives the types that are based on `base` its behaviours, rules and own base, so that it can be removed.
void detachDerivedTypes(Game& game, const std::string& base);

} // namespace brickloop
