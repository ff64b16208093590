#pragma once

#include "gamecore/sim/grid/GridMotion.h"
#include "gamecore/sim/grid/GridTravel.h"

namespace brickloop {

/// What moves the sprites of a type.
struct GridControls {
    const GridMotion* motion = nullptr;
    const Location* where = nullptr;
    std::vector<std::pair<const GridPilot*, const Location*>> pilots;
};

/// The state of the player's move in this tick, which all drivers share.
struct GridTurn {
    /// The last move is not over, so the next must wait.
    bool isBusy = false;
    /// A press is waiting for it to end.
    bool isHurried = false;
    /// The tick by which the move that has just begun must end, or 0.
    int due = 0;
};

/// Decides where one sprite with the grid behaviour goes in one tick.
class GridDriver {
public:
    GridDriver(Tick& tick, GridBoard& board, GridTravel& travel, const GridControls& controls, int sprite);

    /// Queues this tick's presses. Call it for all players before any sprite is driven.
    void readPresses();
    void drive(GridTurn& turn);

private:
    using Mode = GridMotion::Mode;

    bool isPressed(Way way) const;
    /// The most recently pressed first.
    std::vector<Way> heldWays() const;
    Way repeatedWay() const;
    bool askPilots();

    /// Sets off if it can, and otherwise returns what stops it.
    std::optional<GridObstacle> tryWay(Way way);
    bool stepOrBump(Way way, bool isBumpHeard);
    bool takeOrderedStep();
    void takeSteeredStep();

    void chooseStep(GridTurn& turn);
    void moveInSteps(GridTurn& turn, double cells);

    void turnBack();
    bool chooseAtCenter();
    void moveContinuously(double cells);

    Tick& m_tick;
    GridBoard& m_board;
    GridTravel& m_travel;
    const GridControls& m_controls;
    const GridMotion::Settings& m_settings;
    int m_sprite;
    GridState m_state;
    Glide m_glide;
    Drive m_drive;
};

} // namespace brickloop
