#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace brickloop {

/// A button for each explosion preset, which shows it on the selected type and gives it to the selected types.
QWidget* makePresetGallery(Document& document);

} // namespace brickloop
