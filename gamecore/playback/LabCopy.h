#pragma once

#include "gamecore/playback/LabDrift.h"
#include "gamecore/playback/Pacer.h"
#include "gamecore/playback/ScriptedPlay.h"

#include <deque>

namespace brickloop {

/// The loop, machine and collision test under which one copy of a game runs.
struct CopySetup {
    Loop loop;
    /// At 1, a step and a picture together take exactly one tick.
    double machineSpeed = 1;
    bool sweeps = true;

    bool operator==(const CopySetup&) const = default;
};

/// A frame that reached the screen. Times are seconds of the simulated real clock, unless named otherwise.
struct LabFrame {
    /// When the loop read the clock, and how long after the reading before.
    double begun = 0;
    double elapsed = 0;
    int steps = 0;
    /// What the accumulator held once the steps were taken out.
    double leftOver = 0;
    double shown = 0;
    /// The moment that the picture shows.
    double gameSeconds = 0;
    /// How far the copy is from an exact run at the same game time: see Drift.
    double drift = 0;
    int differences = 0;
    /// Where the picture has the traced sprites, in the level.
    std::vector<Vec2> traced;
    /// How far the first of them moved since the picture before.
    double stride = 0;
    /// How far the first traced sprite is above where the first picture had it.
    double height = 0;
};

/// One copy of a game on a simulated machine. It depends on no real clock, nor on how `advanceTo` slices time.
class LabCopy {
public:
    /// What work costs at machine speed 1.
    static constexpr double stepCost = 0.004;
    static constexpr double pictureCost = tickSeconds - stepCost;
    static constexpr double historySeconds = 20;

    LabCopy(const ScriptedPlay& play, const CopySetup& setup, int jitterSeed);

    void advanceTo(double now);
    /// Holds up the machine, on top of any stall that it is in.
    void stall(double seconds) { m_due += seconds; }
    /// Takes effect in mid-run.
    void setSetup(const CopySetup& setup);

    /// Each frame begins late by a random time of up to this.
    double jitter = 0;
    /// The type whose sprites are traced, or -1.
    int tracedType = -1;
    /// See LabSetup.
    bool simulatesPlayer = false;

    const CopySetup& setup() const { return m_setup; }
    const Program& program() const { return m_play.program(); }
    /// The World on the screen, which lags behind the one that is being stepped.
    const World& world() const { return m_shown; }
    double blend() const { return m_blend; }
    /// The frames of the last `historySeconds`, oldest first.
    const std::deque<LabFrame>& frames() const { return m_frames; }
    /// The last that was shown, or one of zeros.
    const LabFrame& lastFrame() const;
    /// The frame in the making, once it has begun.
    const LabFrame* pendingFrame() const { return m_phase == Phase::Waiting ? nullptr : &m_frame; }
    /// Real time that has passed and that no tick has been planned for. Only the fixed loop has any.
    double accumulator() const;
    /// Over about the last second.
    double framesPerSecond() const;
    int lostPresses() const { return m_play.lostPresses(); }
    bool isFinished() const { return m_phase == Phase::Waiting && m_play.isFinished(); }

private:
    enum class Phase { Waiting, Stepping, Drawing };

    void beginFrame();
    void takeStep();
    void showFrame();

    CopySetup m_setup;
    Pacer m_pacer;
    Random m_random;
    ScriptedPlay m_play;
    /// Fixed ticks and swept collisions, kept level with `m_play` in game time.
    ScriptedPlay m_exact;
    World m_shown;
    double m_blend = 1;
    std::deque<LabFrame> m_frames;

    Phase m_phase = Phase::Waiting;
    /// When the phase ends.
    double m_due = 0;
    double m_now = 0;
    LabFrame m_frame;
    Pacer::Steps m_stepsLeft;
    /// The simulated player has seen a picture since the last step.
    bool m_isTapDue = true;
};

} // namespace brickloop
