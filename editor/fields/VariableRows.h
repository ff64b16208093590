#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

/// A row for a start value, with the editor that its type needs.
Row variableRow(const FormContent& content, const std::string& name, const Variable& variable,
                const std::function<void(Game&, Selection&, const Variable&)>& change);
/// The start value in the form that `variableRow` edits.
Value rowValueOf(const Variable& variable);

void addGameVariables(FormContent& content);
/// Rows for the variables that all of the owners have, which `visit` changes. `inherited` is the base's, if there is
/// one.
void addSpriteVariables(FormContent& content, const std::vector<const Variables*>& owners,
                        const FormContent::Visit<Variables>& visit, const Variables* inherited = nullptr);

/// Labels the row with the item's name, and lets it be renamed and deleted there.
void makeItemRow(Row& row, const FormContent& content, RefKind kind, const std::string& name);

/// In the order of ValueType: "Number", "List of texts"...
Names valueTypeLabels();

} // namespace brickloop
