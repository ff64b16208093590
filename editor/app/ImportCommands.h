#pragma once

#include "editor/app/FileCommands.h"

class QWidget;

namespace brickloop {

/// Imports the files as one edit, or nothing if any of them fails. With `asNew`, a file that was imported before
/// is added again, not updated.
void importIntoDocument(QWidget* parent, Document& document, FileCommands& files, const QStringList& paths,
                        bool asNew = false);
void askToImport(QWidget* parent, Document& document, FileCommands& files, bool asNew = false);
void askToAddTileset(QWidget* parent, Document& document, FileCommands& files);
void askToImportAerialMap(QWidget* parent, Document& document, FileCommands& files);

} // namespace brickloop
