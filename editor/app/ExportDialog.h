#pragma once

#include "editor/app/FileCommands.h"

class QWidget;

namespace brickloop {

/// Asks for the levels and the form, checks the game, asks for a name, and writes. The game's own file is never
/// overwritten.
void askToExport(QWidget* parent, Document& document, FileCommands& files);

} // namespace brickloop
