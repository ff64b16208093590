#pragma once

#include "gamecore/autopilot/Crew.h"
#include "gamecore/autopilot/HumanLimits.h"
#include "gamecore/autopilot/Stages.h"

namespace brickloop {

/// Plays of a level by one who has learnt it stage by stage. For each stage they know the moves that best bear
/// fumbling, and make them by heart. Each stage starts from the win's own World, so a play never gets stuck for not
/// knowing what to do: it fails only where hands do.
class Rehearsal {
public:
    /// Learns the moves.
    Rehearsal(Crew& crew, Stages stages, Random& random);

    /// Ticks played in learning.
    std::int64_t work() const { return m_work; }
    /// Nothing when the pilot is stopped.
    std::optional<HumanPlay> play(Pilot& pilot, std::uint64_t seed) const;

private:
    Stages m_stages;
    /// By stage.
    std::vector<std::vector<Input>> m_moves;
    std::int64_t m_work = 0;
};

} // namespace brickloop
