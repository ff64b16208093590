#pragma once

#include "editor/fields/FieldEditor.h"

namespace brickloop {

FieldEditor* makeFlagEditor(Document& document);
FieldEditor* makeChoiceEditor(Document& document);
/// Timers and messages, which exist by being used, can be typed too.
FieldEditor* makeReferenceEditor(Document& document, RefKind kind);

} // namespace brickloop
