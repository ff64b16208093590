#pragma once

#include "editor/fields/FieldEditor.h"

namespace brickloop {

/// For plain text, templates, expressions and path data.
FieldEditor* makeTextEditor(Document& document);
FieldEditor* makeParagraphEditor(Document& document);
FieldEditor* makeNumberEditor(Document& document, bool hasSlider);
FieldEditor* makeColorEditor(Document& document);
/// For names that are separated by commas.
FieldEditor* makeListEditor(Document& document);

} // namespace brickloop
