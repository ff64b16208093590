#pragma once

#include "gamecore/autopilot/WorkerPool.h"
#include "gamecore/sim/Step.h"

namespace brickloop {

/// No play of one level is longer.
constexpr int longestPlay = 60 * 60 * ticksPerSecond;

/// One way of choosing what to play next. A search gives several their turns.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// Plays a batch.
    virtual std::vector<Rollout> playRound(WorkerPool& pool, Random& random) = 0;
    /// Told of each rollout of the other strategies.
    virtual void learn(const Rollout&) {}
    /// It has nothing left to try.
    virtual bool isSpent() const { return false; }
};

/// Thins a batch out until its snapshots fit into `bytes`.
void fitToMemory(std::vector<RolloutRequest>& requests, std::size_t bytes);
/// The rollout's snapshots that play went on from for a while, and so are unlikely to be doomed.
std::span<const SnapshotPtr> safeSnapshots(const Rollout& rollout);
std::uint64_t drawSeed(Random& random);

} // namespace brickloop
