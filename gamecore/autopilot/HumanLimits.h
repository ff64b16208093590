#pragma once

#include "gamecore/autopilot/LevelAnalysis.h"

namespace brickloop {

/// From seeing something to acting on it.
constexpr int reactionTicks = 12;
/// From one change of the keys to the next.
constexpr int quickestMoveTicks = 6;
/// The share of presses that are much further off than the rest.
constexpr double usualLapses = 0.15;

/// What came of one play of a level within these limits.
struct HumanPlay {
    /// The length of the play, if it won.
    std::optional<double> seconds;
    std::vector<Vec2> failures;
    /// Ticks played, those imagined included.
    std::int64_t work = 0;
};

/// Adds human error to intended inputs: presses come early or late, and the pointer trails and strays. `before` is the
/// input of the tick before them.
std::vector<Input> withHumanError(std::span<const Input> intended, const Input& before, Random& random,
                                  double lapses = usualLapses);

/// A World as a person perceives it: other random numbers are to come, and what flies freely is a little off its
/// course.
World asPerceived(const LevelAnalysis& analysis, World world, Random& random);

} // namespace brickloop
