#pragma once

#include "gamecore/autopilot/ProgressEvaluator.h"

namespace brickloop {

/// Estimates how many pushes the sprites that are pushed on a grid still need. Their homes are found by putting one in
/// each cell, and asking whether the level is then nearer to being won.
class PushMap {
public:
    PushMap(const LevelAnalysis& analysis, const ProgressEvaluator& evaluator);

    /// Nothing when one seems stuck away from home. That is no proof, as rules may move it. 0 where nothing is pushed.
    std::optional<int> pushesLeft(const World& world) const;

private:
    bool isPushed(const Sprite& sprite) const;
    int indexOf(Cell cell) const;
    bool isOpen(Cell cell) const;
    void findHomes(const ProgressEvaluator& evaluator, int sprite);
    std::vector<int> pushesTo(Cell home) const;
    bool isJammed(Cell cell, const std::vector<Cell>& crates) const;

    const LevelAnalysis& m_analysis;
    Lattice m_lattice;
    CellRect m_cells;
    /// These two are by cell.
    std::vector<bool> m_isOpen;
    std::vector<bool> m_isHome;
    /// By home, and then by cell.
    std::vector<std::vector<int>> m_pushes;
};

} // namespace brickloop
