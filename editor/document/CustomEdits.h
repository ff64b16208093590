#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

// Edits of custom actions and behaviours. Each selects what it adds.

void addCustom(Game& game, Selection& selection, RefKind kind);
/// Duplicates the custom block whose page shows.
void duplicateCustom(Game& game, Selection& selection);
/// Puts a call of a new custom action in place of the selected action, or of the selected rule's actions. The loops'
/// names, the parameters and the `other` that they use become its parameters.
Result<> extractCustomAction(Game& game, Selection& selection);

// Each of these also updates the uses of the custom block.
/// Returns the new parameter's name.
std::string addParameter(Game& game, const Location& custom);
void removeParameter(Game& game, const Location& custom, int index);
/// Arguments that cannot be converted go back to the default.
void changeParameterKind(Game& game, const Location& custom, int index, CustomParameter::Kind kind);

} // namespace brickloop
