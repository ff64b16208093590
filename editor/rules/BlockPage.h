#pragma once

#include "editor/fields/FormContent.h"
#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// Asks for one of the catalog's triggers, actions or behaviours.
void offerBlockKinds(QWidget* parent, Role role, const QString& prompt,
                     const std::function<void(const BlockInfo&)>& choose);
/// The selected behaviour, rule or action.
void describeSelectedBlock(FormContent& content);

} // namespace brickloop
