#pragma once

#include "editor/document/RulePlaces.h"
#include "gamecore/catalog/Catalog.h"

#include <QString>

namespace brickloop {

/// A block to insert at a gap. It has its defaults, each input that the game has under a field's own name, such as
/// `left`, and any name that is the only choice for its field.
Block newBlock(const Game& game, const Location& gap, const BlockInfo& kind);
/// Gives the game the input "jump" if a block wants one and there is none. Returns what to tell the user, if anything.
QString addJumpInputFor(Game& game, const BlockInfo& kind);
/// Renaming a loop's item renames its uses. Choosing a variable gives unset values a default of the variable's type.
void setArgument(Game& game, const Location& place, const Field& field, const Value& value);

/// What a reference, or a field that names a variable, can be set to.
Names choicesFor(const Game& game, const Field& field);
/// Whether a field that names a variable needs a list.
bool wantsList(const Field& place);
/// The simplest expression of a type.
std::string plainExpression(ValueType type);

/// The names of the parameters and loop items that the expressions of the block at a place can use.
Names localsAt(const Game& game, const Location& place);
/// The item names of the loops over sprites around a place, the innermost last.
Names spriteLoopsAt(const Game& game, const Location& place);
/// Refuses a name for a loop's item or, at a custom block itself, for a parameter, if it would hide another.
Result<> checkLocalName(const Game& game, const Location& declaration, const std::string& name);

} // namespace brickloop
