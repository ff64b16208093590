#pragma once

#include "gamecore/autopilot/Autopilot.h"

namespace brickloop {

/// How a level went for a player with a person's limits.
struct Difficulty {
    /// The plays that were finished within the effort.
    int plays = 0;
    int wins = 0;
    /// The median of the wins, in game time.
    std::optional<double> usualSeconds;
    /// In the level's pixels: where a life was lost, or a play ended or got stuck.
    std::vector<Vec2> failures;

    double shareOfWins() const { return plays > 0 ? static_cast<double>(wins) / plays : 0; }
    /// Tells apart levels that spare lives make almost certain to be won.
    double failuresPerPlay() const { return plays > 0 ? static_cast<double>(failures.size()) / plays : 0; }
    bool operator==(const Difficulty&) const = default;
};

constexpr int usualPlays = 24;

/// Plays the level that `win` wins, by a player who knows the way but reacts late, times its moves inexactly and cannot
/// foresee random numbers. It stops after `plays`, or when the effort is spent. By default it makes `usualPlays`, and
/// up to ten times as many where they are cheap.
Difficulty estimateDifficulty(const Program& program, const Replay& win, const Effort& effort,
                              std::optional<int> plays = std::nullopt);

} // namespace brickloop
