#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace brickloop {

/// Asks for a variable's name and type, declares it, and puts it in a field of the blocks at some places.
void askForNewVariable(QWidget* parent, Document& document, const std::vector<Location>& places, const Field& field);

} // namespace brickloop
