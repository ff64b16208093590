#pragma once

#include "gamecore/autopilot/Autopilot.h"
#include "gamecore/autopilot/LevelAnalysis.h"
#include "gamecore/sim/Trace.h"

namespace brickloop {

/// Notes where plays get to, and which of the wanted sprites and tiles they reach. Each thread needs its own copy.
class CoverageTracker {
public:
    explicit CoverageTracker(const LevelAnalysis& analysis);

    /// After each tick.
    void noteTick(const World& world);
    /// Now and then, for what has gone or changed.
    void noteChanges(const World& world);
    void add(const CoverageTracker& other);
    /// `births` are those of the level's start.
    Coverage coverage(std::span<const Trace::Birth> births) const;

private:
    bool hasChanged(const World& world, int original) const;

    const LevelAnalysis& m_analysis;
    /// By type: avatars and strikers.
    std::vector<std::uint8_t> m_travels;
    std::vector<std::uint8_t> m_isVisited;
    /// The wanted sprites and tiles that no play has reached yet, as ascending indexes into the start's sprites and the
    /// wanted tiles.
    std::vector<int> m_sprites;
    std::vector<int> m_tiles;
};

} // namespace brickloop
