#pragma once

#include "editor/fields/FieldEditor.h"

namespace brickloop {

// Graphs of what changes over a particle's life, with points to drag.
FieldEditor* makeCurveEditor(Document& document);
FieldEditor* makeGradientEditor(Document& document);

} // namespace brickloop
