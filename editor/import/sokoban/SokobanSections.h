#pragma once

#include "editor/import/sokoban/SokobanLines.h"

#include <span>

namespace brickloop {

using SokobanLines = std::span<const SokobanLine>;

/// The lines of a set, shared out among its boards.
struct SokobanSections {
    struct Puzzle {
        SokobanLines heading;
        SokobanLines board;
        SokobanLines notes;
    };

    SokobanLines header;
    std::vector<Puzzle> puzzles;

    /// The lines must outlive it.
    static SokobanSections of(SokobanLines lines);
};

/// Such as “12”, “Level 12” or “12 'The Mill'”.
bool isNumberedTitle(const SokobanLine& line);

} // namespace brickloop
