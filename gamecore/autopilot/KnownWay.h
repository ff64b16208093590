#pragma once

#include "gamecore/autopilot/Pilot.h"

namespace brickloop {

/// Where a win went, with its detours cut out: what a player who knows the level has in mind.
class KnownWay {
public:
    /// How far a play has come.
    struct Mark {
        int point = 0;
        /// In squares.
        double distance = 0;
        std::uint64_t situation = 0;

        /// In squares along the way, less what straying from it costs.
        double gain() const { return point - distance; }
    };

    /// Empty unless the level has somewhere to get to.
    KnownWay(Pilot& pilot, std::span<const Input> win);

    bool isEmpty() const { return m_points.empty(); }
    /// A moment after `mark`. It may fall back to any earlier point, but goes on only a little, and not past a place
    /// where the win changed something, such as by taking a key, until the play has been there or done the same.
    Mark follow(const Mark& mark, const World& world, const Standing& standing) const;

private:
    struct Point {
        Vec2 position;
        std::uint64_t situation = 0;
    };

    double m_pace;
    std::vector<Point> m_points;
};

} // namespace brickloop
