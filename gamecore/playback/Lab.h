#pragma once

#include "gamecore/playback/LabCopy.h"

#include <limits>

namespace brickloop {

struct LabSetup {
    std::vector<CopySetup> copies;
    /// Each frame begins late by a random time of up to this many seconds.
    double jitter = 0;
    /// The name of the sprite type whose places each frame records. May be empty.
    std::string traced;
    /// The clock stops here.
    double seconds = std::numeric_limits<double>::infinity();
    /// Simulates a player who answers every picture on each screen by tapping the game's first input.
    bool simulatesPlayer = false;
};

/// Copies of one game, side by side on the same input and one simulated clock. The same setup gives the same run.
class Lab {
public:
    static constexpr int fewestCopies = 2;
    static constexpr int mostCopies = 4;

    /// Fails as `startWorld` does.
    static Result<Lab> begin(std::shared_ptr<const Program> program, const Start& start,
                             std::optional<Shared<Replay>> input, const LabSetup& setup);

    void advance(double seconds);
    void restart();
    /// Stalls the simulated machine of every copy.
    void stall(double seconds);
    /// Takes effect in mid-run, except that another number of copies restarts it.
    void setSetup(const LabSetup& setup);

    const LabSetup& setup() const { return m_setup; }
    const std::vector<LabCopy>& copies() const { return m_copies; }
    const Game& game() const { return m_start.program().game; }
    bool hasRecordedInput() const { return m_start.hasReplay(); }
    double now() const { return m_now; }
    /// The time is up, or every copy has come to its end.
    bool isFinished() const;

private:
    explicit Lab(ScriptedPlay start) : m_start(std::move(start)) {}

    ScriptedPlay m_start;
    LabSetup m_setup;
    std::vector<LabCopy> m_copies;
    double m_now = 0;
};

} // namespace brickloop
