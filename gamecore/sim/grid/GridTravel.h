#pragma once

#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {

/// Where the sprites on the grid go in one tick, and what they bump into. It carries pushed sprites along, and hands
/// the result to the rest of the movement phase.
class GridTravel {
public:
    GridTravel(Tick& tick, GridBoard& board) : m_tick(tick), m_board(board), m_tripOf(tick.world.sprites.size(), -1) {}

    /// Takes on a sprite whose pusher began to push it in an earlier tick.
    void addPushed(int sprite) { m_pushed.push_back(sprite); }
    bool hasTravelled(int sprite) const { return m_tripOf[sprite] >= 0; }

    /// Begins a step, which must have no obstacle.
    void setOff(int sprite, const GridStep& step);
    /// Goes a share of a cell, in a share of the tick. It takes along what the sprite pushes.
    void advance(int sprite, Glide& glide, double cells, double time, bool isPushing);
    void bump(int sprite, Way way, const GridObstacle& obstacle);
    /// Lets pushed sprites whose pusher has gone or let go end their step alone.
    void finishPushed(bool isHurried);

    // The rest of the movement phase, in order.
    void setMotions();
    void addTo(Scene& scene, ContactList& contacts);
    void land();

private:
    struct Trip {
        int sprite = 0;
        Vec2 displacement;
        Vec2 end;
        /// The speed of its last stretch, in px/s. 0 while it is pushed.
        double speed = 0;
        double time = 0;
        /// Among `m_segments`. None for a straight trip.
        std::size_t firstSegment = 0;
        std::size_t segments = 0;
    };
    struct Bump {
        int sprite;
        Way way;
        GridObstacle obstacle;
    };

    Trip& tripOf(int sprite);
    Vec2 advanceGlide(int sprite, Glide& glide, double left);

    Tick& m_tick;
    GridBoard& m_board;
    std::vector<int> m_tripOf;
    std::vector<Trip> m_trips;
    std::vector<Segment> m_segments;
    std::vector<int> m_pushed;
    std::vector<Bump> m_bumps;
};

} // namespace brickloop
