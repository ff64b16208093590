#pragma once

#include "gamecore/autopilot/Strategy.h"

namespace brickloop {

/// Plays one line forward. Each round tries several ways to go on, and keeps the best. When none survives it goes back,
/// and further each time. This suits games where staying alive and hitting things is all.
class Lookahead : public Strategy {
public:
    enum class Step {
        /// A round advances by some ticks. Its rollouts branch off anywhere in the last few seconds, and end at the
        /// same moment.
        Time,
        /// A round advances to the next change of tiles. This suits building, where speed gains nothing.
        Tiles,
    };

    Lookahead(SnapshotPtr start, Step step, std::size_t bytes);

    std::vector<Rollout> playRound(WorkerPool& pool, Random& random) override;
    void learn(const Rollout& rollout) override;

private:
    std::vector<RolloutRequest> plan(const Controls& controls, Random& random) const;
    int ticksOf(const SnapshotPtr& snapshot) const;
    void follow(const RolloutRequest& request, const Rollout& rollout);
    void retreat();
    void thinOut();

    Step m_step;
    std::size_t m_bytes;
    /// In order of time.
    std::vector<SnapshotPtr> m_line;
    /// How far each round goes on. It grows while nothing is gained, to give the ways time to differ.
    int m_advance;
    double m_record;
    /// Where the line ended when it last had to go back, and how often it has since it got that far.
    int m_furthest = 0;
    int m_failures = 0;
};

} // namespace brickloop
