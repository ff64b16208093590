#pragma once

#include "editor/document/Document.h"

class QPagedPaintDevice;
class QWidget;

namespace brickloop {

/// Prints one page of the rule editor, or with none the whole game's rules. Nothing is folded, long lines wrap, and
/// the sheets are numbered.
void printRules(const Document& document, const std::optional<Location>& page, QPagedPaintDevice& printer);

/// Asks for the printer, and in the rule editor first whether to print only its page.
void askToPrintRules(QWidget* parent, const Document& document);

} // namespace brickloop
