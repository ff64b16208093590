#pragma once

#include <string>
#include <vector>

namespace brickloop {

// Breaks text into lines without a font, so that every platform breaks it alike. Widths are in ems of the bundled
// regular font, and err on the wide side. A letter is a character with the marks that follow it.

struct TextLine {
    std::string text;
    int letters = 0;
    double width = 0;
    /// Decided by the first directional letter of its paragraph.
    bool isRightToLeft = false;
};

/// Breaks at line ends, spaces and hyphens, between ideographs, and within a word only where that is wider than a line.
std::vector<TextLine> wrapText(std::string_view text, double width);

/// The same, but the last of `mostLines` ends in an ellipsis if there is more. It gives at least one line.
std::vector<TextLine> wrapText(std::string_view text, double width, int mostLines);

/// The first `count` letters, each with its marks.
std::string_view firstLetters(std::string_view text, int count);

} // namespace brickloop
