#pragma once

#include "editor/marking/Marking.h"

namespace brickloop {

/// A column of the table that the window and both reports show.
struct MarkColumn {
    /// In English, as a CSV file has it. Localize it to show it.
    const char* title;
    std::string (*text)(const Mark&);
    bool isNumber = false;
};

/// The first is the game's path.
const std::vector<MarkColumn>& markColumns();

struct MarkSection {
    /// In English, as a column's is.
    const char* title;
    Names lines;
};

/// What does not fit into a row: problems, replays and differences. Any may be empty.
std::vector<MarkSection> markSections(const Mark& mark);

/// "Games: 12. Open: 11. Won from the start: 7."
std::string markTotals(const MarkSheet& sheet);

/// For a spreadsheet. Cells are escaped so that no text of a game is read as a formula, a number or a date.
std::string csvReport(const MarkSheet& sheet);
/// One page that holds its pictures, runs no script and loads nothing.
std::string htmlReport(const MarkSheet& sheet);
std::string jsonReport(const MarkSheet& sheet);

} // namespace brickloop
