#pragma once

#include "gamecore/model/Input.h"

namespace brickloop {

/// Where an item of a list is after an edit, or -1. A new name in the place of a lost one is taken for a rename.
int indexAfterEdit(int index, const Names& before, const Names& after);

/// Makes recorded input hold the same inputs after the game's list of them was edited.
void renumberInputs(std::vector<Input>& inputs, const Names& before, const Names& after);

} // namespace brickloop
