#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace brickloop {

// Each asks for settings and a path, and exports the selected storyboard.
void askToExportSheet(QWidget* parent, Document& document);
void askToExportStoryboardGif(QWidget* parent, Document& document);

} // namespace brickloop
