#pragma once

#include "gamecore/base/Field.h"

#include <optional>

namespace brickloop {

constexpr double longestStoryboard = 3600;

/// When and how a storyboard or a track plays, as in XAML. `natural` is the length of what it holds, which is
/// infinite when that never ends.
struct Timing {
    double begin = 0;
    double duration = 0;
    double speed = 1;
    double repeat = 1;
    double repeatSeconds = 0;
    bool forever = false;
    bool reverse = false;
    bool hold = true;
    double acceleration = 0;
    double deceleration = 0;

    double passLength(double natural) const { return duration > 0 ? duration : natural; }
    /// When it ends, on the parent's clock. Infinite when it never ends.
    double end(double natural) const;
    /// Where in the pass it is at a time of the parent. Nothing before it begins, or after an end that does not hold.
    std::optional<double> passTime(double seconds, double natural) const;
    /// How many passes have come to `moment` by a time of the parent.
    int timesReached(double moment, double seconds, double natural) const;

    static const Schema<Timing>& schema();
    bool operator==(const Timing&) const = default;
};

} // namespace brickloop
