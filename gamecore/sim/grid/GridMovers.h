#pragma once

#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// The grid's part in the movement phase. It does nothing while no sprite is on the grid.
class GridMovers {
public:
    /// Chooses where each goes, and gives it that motion. Make it before the scene.
    explicit GridMovers(Tick& tick);
    GridMovers(const GridMovers&) = delete;
    GridMovers& operator=(const GridMovers&) = delete;
    ~GridMovers();

    /// Adds the corners that the movers turn to the scene, and their bumps to the contacts.
    void addTo(Scene& scene, ContactList& contacts);
    /// Once all sprites have moved: puts the movers exactly where their steps end, and raises their bumps into edges.
    void land();

private:
    class Plan;

    std::unique_ptr<Plan> m_plan;
};

} // namespace brickloop
