#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

void addGameVariables(FormContent& content);
/// Those that all of the selected types have.
void addTypeVariables(FormContent& content, const std::vector<const SpriteType*>& types);

/// Labels the row with the item's name, and lets it be renamed and deleted there.
void makeItemRow(Row& row, const FormContent& content, RefKind kind, const std::string& name);

} // namespace brickloop
