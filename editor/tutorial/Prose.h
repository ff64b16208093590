#pragma once

#include "editor/tutorial/Tutorial.h"

#include <QString>

namespace brickloop {

// A tutorial's prose has paragraphs, **controls** and `what to type`. All else stays text.

QString proseAsHtml(const std::string& prose);
/// The tutorial as a page of the manual, or as a handout.
std::string tutorialAsMarkdown(const Tutorial& tutorial);

} // namespace brickloop
