#pragma once

#include "editor/document/Selection.h"
#include "gamecore/catalog/Catalog.h"

namespace brickloop {

// A *gap* is the place that a block will have once it is inserted there.

/// A rule counts as its trigger.
Role roleAt(const Location& place);
/// Whether the owner of a place can have blocks of a role. Actions need a rule or a custom action.
bool canHold(const Location& place, Role role);
/// After the block of that role at a place, or else at the end.
Location gapAfter(const Game& game, const Location& place, Role role);
/// Where a new block goes: after the selected one, or into it if it can hold actions and has none. A rule or behaviour
/// always goes to the owner whose page shows.
Location nextGap(const Game& game, const Selection& selection, Role role);

/// Adds a behaviour, an action, or a rule with this trigger, and selects it. Fails past the limit on nesting.
Result<> addBlock(Game& game, Selection& selection, const Location& gap, Block block);
/// Keeps the arguments that the new kind has too. Actions that it has no branch for come after it.
void changeBlockKind(Game& game, const Location& place, const BlockInfo& kind);

// These work on the selected behaviour, rule or action, if there is one.
void removeBlock(Game& game, Selection& selection);
/// The gap is one for the block's role, as the game is before the move.
Result<> moveBlockTo(Game& game, Selection& selection, Location gap);
/// Up for -1 and down for 1. At the end of a branch, an action goes on to the other branch, or out.
Result<> moveBlock(Game& game, Selection& selection, int step);
/// Into the action above it.
Result<> indentAction(Game& game, Selection& selection);
Result<> outdentAction(Game& game, Selection& selection);
Result<> duplicateBlock(Game& game, Selection& selection);
/// A type that holds only the block. A single action is wrapped in a rule that is marked by its note.
SpriteType copyOfBlock(const Game& game, const Selection& selection);
/// Adds such a copy. Fails where it does not fit, such as a behaviour among the game's rules.
Result<> addCopiedBlock(Game& game, Selection& selection, const SpriteType& carrier);

} // namespace brickloop
