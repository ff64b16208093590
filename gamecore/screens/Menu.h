#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace brickloop {

/// A screen of text and choices over a game. All its texts are plain. A picture is a level's index, or `cover`.
struct Menu {
    static constexpr int cover = -1;

    struct Item {
        std::string label;
        std::function<void()> choose;
        /// For a setting: called with -1 or 1.
        std::function<void(int)> adjust;
        /// A second, smaller line.
        std::string detail;
        std::optional<int> picture;
    };
    struct Row {
        std::string heading;
        /// A single cell spans all columns.
        std::vector<std::string> cells;
        bool isMarked = false;
    };

    std::string title;
    std::string byline;
    std::optional<int> picture;
    std::string text;
    /// Above the table.
    std::string caption;
    std::vector<Row> table;
    std::vector<Item> items;
    /// On Escape.
    std::function<void()> back;
    int current = 0;
    /// Nothing can be chosen yet.
    bool isLocked = false;
};

} // namespace brickloop
