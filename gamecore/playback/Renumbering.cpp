#include "gamecore/playback/Renumbering.h"

namespace brickloop {

int indexAfterEdit(int index, const Names& before, const Names& after)
{
    if (index < 0)
        return -1;
    if (const int kept = indexOf(after, before[index]); kept >= 0)
        return kept;
    return index < std::ssize(after) && !contains(before, after[index]) ? index : -1;
}

void renumberInputs(std::vector<Input>& inputs, const Names& before, const Names& after)
{
    if (before == after)
        return;
    std::vector<int> moved;
    moved.reserve(before.size());
    for (int index = 0; index < std::ssize(before); ++index)
        moved.push_back(indexAfterEdit(index, before, after));
    for (Input& input : inputs) {
        const Input old = input;
        input.held = 0;
        for (int index = 0; index < std::ssize(moved); ++index)
            if (old.holds(index))
                input.hold(moved[index]);
    }
}

} // namespace brickloop
