#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

// Edits of custom actions and behaviours. Each selects what it adds.

void addCustom(Game& game, Selection& selection, RefKind kind);
/// The one whose page shows.
void duplicateCustom(Game& game, Selection& selection);
/// Puts a call of a new custom action in place of the selected action, or of the selected rule's actions. The loops'
/// names, the parameters and the `other` that they use become its parameters.
Result<> extractCustomAction(Game& game, Selection& selection);

// The uses of the block follow each of these.
/// Returns its name.
std::string addParameter(Game& game, const Location& custom);
void removeParameter(Game& game, const Location& custom, int index);
/// Arguments that cannot be converted go back to the default.
void changeParameterKind(Game& game, const Location& custom, int index, CustomParameter::Kind kind);

} // namespace brickloop
