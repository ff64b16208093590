#pragma once

#include "gamecore/geometry/Vec2.h"

#include <algorithm>
#include <span>

namespace brickloop {

/// A straight part of a sprite's motion in a tick. Times run from 0 to 1, and offsets are from where it began the tick.
struct Segment {
    double start = 0;
    double end = 1;
    Vec2 offset;
    /// For a whole tick.
    Vec2 motion;

    Vec2 offsetAt(double time) const { return offset + motion * (time - start); }
};

/// The segments of one sprite, which cover the tick without gaps.
class Trajectory {
public:
    Trajectory(std::span<const Segment> bent, Vec2 displacement) : m_bent(bent), m_straight{.motion = displacement} {}

    const Segment* begin() const { return m_bent.empty() ? &m_straight : m_bent.data(); }
    const Segment* end() const { return begin() + std::max<std::size_t>(1, m_bent.size()); }

private:
    std::span<const Segment> m_bent;
    Segment m_straight;
};

} // namespace brickloop
