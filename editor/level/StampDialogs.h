#pragma once

#include "editor/document/Document.h"
#include "editor/document/Painting.h"

class QWidget;

namespace brickloop {

// Each makes a stamp of the chosen types, or nothing when the user draws back.
std::optional<Stamp> askForWordStamp(QWidget* parent, Document& document);
std::optional<Stamp> askForPictureStamp(QWidget* parent, Document& document);

} // namespace brickloop
