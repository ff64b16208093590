#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// A level set of LBreakout2 or LBreakoutHD.
struct BrickSet {
    static constexpr int columns = 14;
    static constexpr int rows = 18;

    struct Board {
        std::string author;
        std::string name;
        /// Each has `rows` texts of `columns` letters.
        Names bricks;
        Names bonuses;
    };

    std::string name;
    std::vector<Board> boards;
    /// Notes for the user on what was left out of the file.
    Names notes;
};

/// Adds a level for each board, and whatever types and rules the game lacks to play them.
Result<> addBrickSet(Game& game, const BrickSet& set, Names& notes, const CancelCheck& checkCancelled = [] {});

} // namespace brickloop
