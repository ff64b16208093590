#pragma once

#include "gamecore/base/Field.h"

namespace brickloop {

/// How a game loop turns real time into steps.
struct Loop {
    enum class Kind { Fixed, Variable, Sleep, FlatOut };

    Kind kind = Kind::Fixed;
    double maxFps = 60;
    bool interpolates = true;
    bool limitsCatchUp = true;

    /// The least time from one frame to the next.
    double framePeriod() const { return kind == Kind::FlatOut ? 0 : 1 / maxFps; }

    static const Schema<Loop>& schema();
    bool operator==(const Loop&) const = default;
};

/// Decides the steps of each frame.
class Pacer {
public:
    /// After a longer stall the game slows down rather than falling further and further behind.
    static constexpr double catchUpSeconds = 0.25;

    struct Steps {
        int count = 0;
        double seconds = 0;
    };

    Loop loop;

    /// For a frame that comes `elapsed` seconds after the one before.
    Steps plan(double elapsed);
    /// Under the fixed loop, lets so much time pass with no step. A freeze soon after another is ignored, so that a
    /// chain of explosions cannot slow the game to a crawl.
    void freeze(double seconds);
    /// Real time that no tick has used yet.
    double accumulator() const { return m_accumulator; }
    /// How far the moment to draw lies between the last two steps, from 0 to 1.
    double blend() const;

private:
    double m_accumulator = 0;
    double m_frozen = 0;
    /// Until the next freeze counts.
    double m_recovery = 0;
};

} // namespace brickloop
