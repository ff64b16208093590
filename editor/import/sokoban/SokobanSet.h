#pragma once

#include "editor/import/common/Job.h"
#include "editor/import/sokoban/SokobanBoard.h"

namespace brickloop {

struct SokobanSet {
    static constexpr std::size_t mostBytes = std::size_t{16} << 20U;

    struct Puzzle {
        /// Its place in the file, from 1.
        int number = 0;
        std::string title;
        std::string author;
        std::string comment;
        SokobanBoard board;
        /// The shortest of those that the file has, as l, r, u and d. Empty if it has none.
        std::string solution;
    };

    std::string title;
    std::string author;
    std::string comment;
    /// Never empty.
    std::vector<Puzzle> puzzles;
};

/// Notes each board that it leaves out. Throws ImportFault if that is all of them, or past a limit.
SokobanSet readSokobanSet(ImportJob& job, std::string_view content);

/// Whether anything in a text looks like a board.
bool holdsSokobanBoard(std::string_view content);

} // namespace brickloop
