#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/grid/Way.h"
#include "gamecore/sim/motion/Locomotion.h"

namespace brickloop {

class GridBoard;

/// The behaviour that moves a type on the grid. GridMovers does the work, for all such sprites together.
struct GridMotion : Locomotion {
    enum class Mode { Steps, Continuous, Turns };

    struct Settings {
        Mode mode = Mode::Steps;
        /// For each of `fourWays`, an input or -1.
        std::array<int, 4> inputs{-1, -1, -1, -1};
        /// In cells a second.
        Expression speed;
        /// Seconds until a held key repeats.
        double repeatDelay = 0;
        /// A selection, or -1.
        int pushes = -1;
        int mostPushed = 1;
    } settings;

    bool hasInputs() const { return std::ranges::max(settings.inputs) >= 0; }
    /// Each press is one step, and so a move.
    bool isStepPlayer() const { return settings.mode != Mode::Continuous && hasInputs(); }
    bool takesTurns() const { return settings.mode == Mode::Turns && !hasInputs(); }

    void start(Tick& tick, const Context& context) const override;
    void steer(Tick& tick, int sprite, Vec2 way) const override;
    Vec2 wayOf(const Context& context) const override;
};

/// Null for a type that is only pushed, or is not on the grid.
inline const GridMotion* gridMotionOf(const Body& body)
{
    return body.motionKind == MotionKind::Grid ? static_cast<const GridMotion*>(body.locomotion) : nullptr;
}

/// A behaviour that chooses the way of a grid mover. Of a type's pilots, the first that answers decides.
struct GridPilot : Behaviour {
    /// Asked whenever `self` is at the centre of `cell` and may set off: in each tick that it stands there, and as it
    /// crosses in mid-tick, when its position is still that of the tick's start. `way` is how it came.
    /// The answer counts as `steer`, so Way::None stops it. It must not create or destroy sprites.
    virtual std::optional<Way> chooseWay(Tick& tick, const Context& context, GridBoard& board, Cell cell,
                                         Way way) const = 0;
};

} // namespace brickloop
