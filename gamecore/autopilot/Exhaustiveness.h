#pragma once

#include "gamecore/autopilot/LevelAnalysis.h"

namespace brickloop {

/// Whether trying every move from every position of rest tries all that a player could do in the level. That takes one
/// sprite that steps on a grid, and rules in which neither time, chance, the pace of the presses nor earlier levels
/// have a say. Whatever is not known to be harmless gives false.
bool isTurnSearchExhaustive(const LevelAnalysis& analysis);

} // namespace brickloop
