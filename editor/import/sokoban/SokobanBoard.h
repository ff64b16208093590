#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/geometry/Cell.h"

#include <vector>

namespace brickloop {

/// A box-pushing puzzle that is walled in, with one pusher and a goal for each box.
struct SokobanBoard {
    static constexpr int longestSide = 256;
    static constexpr int mostBoxes = 10'000;

    struct Square {
        bool isWall = false;
        bool isGoal = false;
        bool hasBox = false;
        /// The pusher could walk there if no box were in the way.
        bool isInside = false;
    };

    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<Square> squares;
    Cell pusher;
    int boxes = 0;
    int boxesOffGoals = 0;

    const Square& at(Cell cell) const { return squares[cell.row * width + cell.column]; }
    Square& at(Cell cell) { return squares[cell.row * width + cell.column]; }

    /// From rows that have no run lengths, with “|” between them. The error is a clause. The squares that it has looked
    /// at are added to `spent`.
    static Result<SokobanBoard> read(std::string_view text, std::size_t& spent);
    static std::string tooLarge();

    /// Given moves as l, r, u and d, those up to the push that solves it. Empty if none does, or one is blocked.
    std::string_view solvingPart(std::string_view moves) const;
};

} // namespace brickloop
