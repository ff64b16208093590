#pragma once

#include "editor/document/Selection.h"
#include "gamecore/catalog/Catalog.h"

namespace brickloop {

// A location names a behaviour, an action, or a rule and with it that rule's trigger.
Role roleAt(const Location& location);
const Block& blockAt(const Game& game, const Location& location);
Block& editBlock(Game& game, const Location& location);

/// With its defaults, and with each input that the game has under a field's own name, such as `left`.
Block newBlock(const Game& game, const BlockInfo& kind);
/// Adds a behaviour to the type, a rule with this trigger to the owner, or an action to the rule, after what `after`
/// names or else at the end. Selects it.
void addBlock(Game& game, Selection& selection, const Location& after, Role role, Block block);
/// Keeps the arguments that the new kind has too.
void changeBlockKind(Game& game, const Location& location, const BlockInfo& kind);

// These work on the selected behaviour, rule or action.
void removeBlock(Game& game, Selection& selection);
void moveBlock(Game& game, Selection& selection, int step);
/// As a type that holds only it. A single action is a rule with a note of its own.
SpriteType copyOfBlock(const Game& game, const Selection& selection);
/// Adds such a copy. Fails where it does not fit, such as a behaviour among the game's rules.
Result<> addCopiedBlock(Game& game, Selection& selection, const SpriteType& carrier);

} // namespace brickloop
