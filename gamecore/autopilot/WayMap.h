#pragma once

#include "gamecore/autopilot/LevelAnalysis.h"

namespace brickloop {

/// Rough distances round the walls of a level's start. A wall only costs more, since play may remove it.
class WayMap {
public:
    explicit WayMap(const LevelAnalysis& analysis);

    /// In squares, from the nearest of `from` to the nearest of `to`. Neither may be empty. It is quickest while `to`
    /// stays the same.
    double distance(const std::vector<Vec2>& from, const std::vector<Vec2>& to);

private:
    void restart();
    int costTo(int square);

    const LevelAnalysis& m_analysis;
    /// By square. Empty when the level has none.
    std::vector<bool> m_isWall;
    std::vector<int> m_goals;
    std::vector<int> m_costs;
    std::vector<int> m_reached;
    /// A heap of costs with their squares.
    std::vector<std::pair<int, int>> m_frontier;
};

} // namespace brickloop
