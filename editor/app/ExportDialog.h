#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace brickloop {

/// Asks for the levels and the form, checks the game, asks for a name, and writes. `gamePath` is never overwritten.
void askToExport(QWidget* parent, Document& document, const QString& gamePath);

} // namespace brickloop
