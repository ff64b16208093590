#pragma once

#include "editor/fields/FormContent.h"
#include "editor/widgets/Picker.h"
#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// Asks for one of the triggers, actions or behaviours that can stand at a place. `more` come after them.
void offerBlockKinds(QWidget* parent, const Game& game, const Location& place, const QString& prompt,
                     const std::function<void(const BlockInfo&)>& choose, std::vector<Picker::Entry> more = {});
/// The inspector's page for the selected behaviour, rule or action.
void describeSelectedBlock(FormContent& content);

} // namespace brickloop
