#pragma once

#include "gamecore/autopilot/SearchWorker.h"

namespace brickloop {

/// The way of a win, without its detours, cut into stretches between places where one can stand still.
class Stages {
public:
    struct Stage {
        /// Where the stage before it ends. The start is at or beside it, and may be a later moment of the win.
        Vec2 place;
        SnapshotPtr start;
        /// What the win did from there to the next stage.
        std::vector<Input> inputs;
    };

    /// Whether the level is won by getting the player's own sprite somewhere.
    static bool suitLevel(const LevelAnalysis& analysis);

    /// The stages' Worlds take about `bytes` at most.
    Stages(SearchWorker& worker, std::span<const Input> win, std::size_t bytes);

    int count() const { return static_cast<int>(m_stages.size()); }
    const Stage& operator[](int stage) const { return m_stages[stage]; }
    /// In squares, from a stage's start to that of the next, or to the win.
    Vec2 headingOf(int stage) const;
    /// The stage that a play of stage `from` is nearest to. One after `from` must be within `reach` squares, and what
    /// the win took or opened on the way there must have been done.
    int stageAt(const World& world, const Evaluation& evaluation, int from, double reach) const;

private:
    double squaresTo(int stage, const Sprite& leader) const;

    const LevelAnalysis& m_analysis;
    std::vector<Stage> m_stages;
    Vec2 m_end;
};

} // namespace brickloop
