#include "editor/import/sokoban/RunLengths.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace brickloop {

Result<std::string> expandRunLengths(std::string_view text, std::size_t longest, const std::string& tooLong,
                                     std::size_t& spent)
{
    struct Run {
        std::size_t start;
        std::size_t count;
    };
    std::string expanded;
    std::vector<Run> groups;
    std::optional<std::size_t> count;
    for (const char letter : text) {
        if (letter >= '0' && letter <= '9') {
            count = std::min(count.value_or(0) * 10 + static_cast<std::size_t>(letter - '0'), longest + 1);
            continue;
        }
        if (count == 0U)
            return failure("a run length is 0");
        if (letter == ')' && count)
            break;
        Run run{expanded.size(), std::exchange(count, std::nullopt).value_or(1)};
        if (letter == '(') {
            groups.push_back(run);
            continue;
        }
        if (letter != ')') {
            expanded += letter;
        } else if (groups.empty()) {
            return failure("a “)” has no “(”");
        } else {
            run = groups.back();
            groups.pop_back();
        }
        const std::size_t length = expanded.size() - run.start;
        if (run.start + length * run.count > longest)
            return failure(tooLong);
        for (std::size_t copy = 1; copy < run.count && length > 0; ++copy)
            expanded.append(expanded, run.start, length);
        spent += length * (run.count - 1);
    }
    if (count)
        return failure("a run length has nothing after it");
    if (!groups.empty())
        return failure("a “(” has no “)”");
    return expanded;
}

} // namespace brickloop
