#pragma once

#include "editor/fields/FieldEditor.h"

namespace brickloop {

FieldEditor* makeFlagEditor(Document& document);
FieldEditor* makeChoiceEditor(Document& document);
/// Names that exist by being used, such as timers, can be typed too.
FieldEditor* makeReferenceEditor(Document& document, RefKind kind);

} // namespace brickloop
