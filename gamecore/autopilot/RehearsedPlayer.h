#pragma once

#include "gamecore/autopilot/HumanLimits.h"
#include "gamecore/autopilot/Stages.h"
#include "gamecore/autopilot/WorkerPool.h"

namespace brickloop {

/// Simulates a person who has learnt a level stage by stage, and knows for each the moves that best survive human
/// error. Each stage starts from the win's own World, so a play fails only by such errors, never for not knowing what
/// to do.
class RehearsedPlayer {
public:
    /// Learns the moves.
    RehearsedPlayer(WorkerPool& pool, Stages stages, Random& random);

    /// Ticks played in learning.
    std::int64_t work() const { return m_work; }
    /// Nothing when the worker is stopped.
    std::optional<HumanPlay> play(SearchWorker& worker, std::uint64_t seed) const;

private:
    Stages m_stages;
    /// By stage.
    std::vector<std::vector<Input>> m_moves;
    std::int64_t m_work = 0;
};

} // namespace brickloop
