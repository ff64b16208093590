#pragma once

#include "editor/document/Document.h"

class QMenu;
class QWidget;

namespace brickloop {

// These open the selected sprite type in its other editors.
void openTypeDrawing(Document& document);
void openTypeRules(Document& document);
void openExplosionPresets(Document& document);
/// On the timeline, recording. A type with no explosion is offered the presets.
void openTypeExplosion(Document& document);
void addTypeCommands(QMenu* menu, Document& document);

/// Asks for a type, and gives it to the selected placements.
void offerReplacement(QWidget* parent, Document& document);

} // namespace brickloop
