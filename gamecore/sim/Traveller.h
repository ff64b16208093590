#pragma once

#include "gamecore/sim/Rebound.h"
#include "gamecore/sim/Scene.h"

namespace brickloop {

/// Takes one sprite through a tick from obstacle to obstacle, and leaves it clear of them all.
class Traveller {
public:
    struct Hit {
        /// As a fraction of the motion that was tried.
        double fraction = 0;
        /// -1 for an edge of the level.
        int obstacle = -1;
        Side side = Side::Left;
        Surface surface;
    };

    /// Lists that one traveller after another fills, so that none has to allocate.
    struct Scratch {
        std::vector<Leg> legs;
        std::vector<Hit> hits;
        std::vector<Surface> surfaces;
        std::vector<const Grid::Entry*> neighbours;
    };

    Traveller(Tick& tick, Scene& scene, Scratch& scratch, int sprite);

    /// Changes the sprite's velocity, and records its way and its contacts in the scene.
    void travel();

private:
    void findNeighbours();
    /// Calls `visit(obstacle, response)` for each obstacle that may be in the area, in order.
    template <class Visit> void forEachObstacle(const Rect& area, const Visit& visit);
    void findFirstHits(Vec2 motion, std::vector<Hit>& hits);
    void addEdgeHits(Vec2 travel, std::vector<Hit>& hits) const;
    void respond(std::vector<Hit>& hits);

    void respondToOverlaps();
    void leaveOverlaps();
    bool canEscapeBy(Vec2 step, const std::vector<int>& overlapped);
    /// How far the sprite's box is inside the level on a side, or nothing when that side lets it through.
    std::optional<double> roomAt(int side, Vec2 offset) const;

    Tick& m_tick;
    Scene& m_scene;
    Scratch& m_scratch;
    int m_index;
    Sprite& m_sprite;
    const Body& m_body;
    Rect m_bounds;
    /// All that the grid has in this area is among the neighbours.
    Rect m_neighbourhood;
    double m_time = 0;
    Vec2 m_offset;
    /// Motion for the rest of this tick on top of the sprite's own: its shift, and pushes by faster obstacles.
    Vec2 m_push;
};

/// Points into the level.
Vec2 inwardNormal(int side);
/// How far `box` is inside `level` on a side; negative when it sticks out.
double distanceInside(const Rect& box, const Rect& level, int side);

} // namespace brickloop
