#pragma once

#include "editor/document/RulePlaces.h"
#include "gamecore/catalog/Catalog.h"

#include <QString>

namespace brickloop {

/// With its defaults, with each input that the game has under a field's own name, such as `left`, and with whatever
/// is the only choice.
Block newBlock(const Game& game, const Location& gap, const BlockInfo& kind);
/// Gives the game the input "jump" if a block wants one and there is none. Returns what to tell the user, if anything.
QString addJumpInputFor(Game& game, const BlockInfo& kind);
/// A loop's name takes its uses along. A value that is still at its default comes to suit a newly chosen variable.
void setArgument(Game& game, const Location& place, const Field& field, const Value& value);

/// What a reference, or a field that names a variable, can be set to.
Names choicesFor(const Game& game, const Field& field);
/// Whether a field that names a variable needs a list.
bool wantsList(const Field& place);
/// The simplest expression of a type.
std::string plainExpression(ValueType type);

/// The parameters and loops' names that the expressions of the block at a place can use.
Names localsAt(const Game& game, const Location& place);
/// What the loops over sprites around a place call their sprites, the innermost last.
Names spriteLoopsAt(const Game& game, const Location& place);
/// Refuses a name for a loop's item or, at a custom block itself, for a parameter, if it would hide another.
Result<> checkLocalName(const Game& game, const Location& declaration, const std::string& name);

} // namespace brickloop
