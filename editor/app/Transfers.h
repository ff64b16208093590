#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace brickloop {

/// As one edit, or none if any file fails.
void importIntoDocument(QWidget* parent, Document& document, const QStringList& paths);
void askToImport(QWidget* parent, Document& document);
void askToImportAerialMap(QWidget* parent, Document& document);

} // namespace brickloop
