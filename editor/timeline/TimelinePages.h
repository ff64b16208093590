#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

void describeStoryboard(FormContent& content);
void describeKeys(FormContent& content);

/// Of the selected storyboard.
void askToExportSheet(QWidget* parent, Document& document);

} // namespace brickloop
