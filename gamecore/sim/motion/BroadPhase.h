#pragma once

#include "gamecore/collision/Grid.h"

namespace brickloop {

/// An index of the obstacles and sensed sprites, each by the whole area that it may cover during the tick.
class BroadPhase {
public:
    BroadPhase() = default;
    explicit BroadPhase(std::vector<Grid::Entry> entries) : m_grid(std::move(entries)) {}

    /// The area in which to look for the entries of sprites that may be in `area`.
    Rect searchArea(const Rect& area) const { return area.grown(m_margin); }
    /// A sprite was pushed this far out of its entry. Searches grow by that, since the grid cannot change.
    void allowFor(double overshoot) { m_margin = std::max(m_margin, overshoot); }

    const Grid& grid() const { return m_grid; }

private:
    Grid m_grid;
    double m_margin = 0;
};

} // namespace brickloop
