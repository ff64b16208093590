#pragma once

#include "gamecore/model/Game.h"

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
    /// What the file holds besides its levels.
    Names notes;
};

/// Called before each board. It may throw, to cancel.
using BoardStep = std::function<void()>;

/// Reads as far as the game itself would, and notes where that is short of the end.
Result<BrickSet> parseBrickSet(std::string_view content, const BoardStep& step = [] {});

/// Adds a level for each board, and whatever types and rules the game lacks to play them.
Result<> addBrickSet(Game& game, const BrickSet& set, Names& notes, const BoardStep& step = [] {});

} // namespace brickloop
