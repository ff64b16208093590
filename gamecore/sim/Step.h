#pragma once

#include "gamecore/sim/Phase.h"
#include "gamecore/sim/Tick.h"

namespace brickloop {

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// The World at the start of a level, with its start and creation rules run. Fails for an unknown level or variable.
Result<World> startWorld(const Program& program, const Start& start, Events* events = nullptr, Trace* trace = nullptr);

/// Advances the World by one tick. Does nothing once it is over. A trace is added to.
Events step(const Program& program, World& world, const Input& input, double seconds = tickSeconds,
            Trace* trace = nullptr);

/// Runs one tick phase by phase; `step` is a loop over this. Between phases the World may be read and drawn, but not
/// changed. It then still lists the sprites that were destroyed, as not alive.
class Stepper {
public:
    /// The Program, the World and the trace must outlive it.
    Stepper(const Program& program, World& world, const Input& input, double seconds = tickSeconds,
            Trace* trace = nullptr);

    /// Nothing once the tick is done, or a fault has cut it short.
    std::optional<TickPhase> nextPhase() const;
    /// There must be a next phase.
    void runPhase();
    Events takeEvents()
    {
        m_tick.events.steps = m_tick.steps();
        return std::move(m_tick.events);
    }

private:
    Tick m_tick;
    Input m_input;
    int m_next;
};

} // namespace brickloop
