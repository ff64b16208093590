#pragma once

#include "editor/document/Document.h"
#include "editor/document/TileStamp.h"

class QWidget;

namespace brickloop {

using AnyStamp = std::variant<Stamp, TileStamp>;

// Each makes a stamp of the chosen types or tiles for a grid with cells of that size, or nothing when the user cancels.
std::optional<AnyStamp> askForWordStamp(QWidget* parent, Document& document, Vec2 cellSize);
std::optional<AnyStamp> askForPictureStamp(QWidget* parent, Document& document, Vec2 cellSize);

} // namespace brickloop
