#pragma once

#include "gamecore/playback/LabInput.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/sim/Step.h"

#include <memory>

namespace brickloop {

/// A World that takes steps of any length, each with the input that a replay holds for that moment of game time.
class ScriptedPlay {
public:
    /// With no replay there is no input, and no end but the game's own.
    ScriptedPlay(std::shared_ptr<const Program> program, World start, std::optional<Shared<Replay>> replay);

    /// `alsoHeld` has buttons that are down in this step whatever the replay says.
    void step(double seconds, std::uint32_t alsoHeld = 0);
    void setSweeps(bool sweeps);

    const Program& program() const { return *m_program; }
    const World& world() const { return m_world; }
    /// Game time since the start, over all levels.
    double seconds() const { return m_seconds; }
    bool hasReplay() const { return m_replay.has_value(); }
    int lostPresses() const { return m_input.lostPresses(); }
    /// The game is over, or the replay has run out.
    bool isFinished() const;

private:
    std::shared_ptr<const Program> m_program;
    /// The same game with overlap tests, while those are in use.
    std::shared_ptr<const Program> m_unswept;
    World m_world;
    std::optional<Shared<Replay>> m_replay;
    std::optional<ReplayReader> m_reader;
    LabInput m_input;
    int m_ticksRead = 0;
    double m_seconds = 0;
};

/// The ticks in a time that is a sum of steps, and so a little off: within rounding of a whole number, that number.
double ticksIn(double seconds);

} // namespace brickloop
