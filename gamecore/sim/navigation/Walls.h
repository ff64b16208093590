#pragma once

#include "gamecore/collision/Grid.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/grid/GridMotion.h"

namespace brickloop {

/// The base of a pathfinding behaviour. Sprites that have one do not count as walls, since they move on.
struct Chaser : GridPilot {};

/// A sprite's shape as a search sees it: one circle or upright box, about the origin.
struct ProbeShape {
    Vec2 half;
    bool isRound = false;
};

/// A convex piece of a tile or sprite, in the level.
struct WallPiece {
    explicit WallPiece(const Convex& piece);

    /// Merely touching does not count.
    bool overlaps(const Rect& box) const;

    Convex shape;
    Rect bounds;
    bool fillsBounds;
};

/// The tiles and sprites that stop a body, as they stood at construction. To a body on the grid they fill whole cells,
/// as on a GridBoard. The Context must outlive it.
class Walls {
public:
    /// A shape may be this deep in a wall, so that it fits a gap of its own width.
    static constexpr double slack = 5e-5;

    /// Whether sprites of the type are walls to the body.
    static bool includesType(const Context& context, const Body& body, int type);

    /// The ignored sprites are in ascending order.
    Walls(const Context& context, const Body& body, std::vector<int> ignored);

    /// Whether another body, with those sprites ignored, has the same walls.
    bool isFor(const Body& body, const std::vector<int>& ignored) const;
    /// False once one of its sprites has come, gone or moved.
    bool isCurrent() const { return findSprites() == m_sprites; }

    const Context& context() const { return m_context; }
    bool isOnGrid() const { return m_body.motionKind == MotionKind::Grid; }
    bool includes(const FoundTile& tile) const;
    /// Whether its sprites are all boxes of whole cells.
    bool fitsCells(const Lattice& lattice) const;
    template <class Visit> void forEachSpritePieceIn(const Rect& area, const Visit& visit) const
    {
        m_index.query(area, [&](const Grid::Entry& entry) {
            m_context.spend(4);
            visit(m_pieces[entry.id]);
        });
    }

    bool hasRoom(const ProbeShape& probe, Vec2 place) const;
    /// How much of the straight way the probe gets along, from 0 to 1.
    double clearShare(const ProbeShape& probe, Vec2 from, Vec2 to) const;
    bool isClear(const ProbeShape& probe, Vec2 from, Vec2 to) const { return clearShare(probe, from, to) == 1; }

private:
    struct Pose {
        int sprite;
        int type;
        Vec2 position;
        double rotation;
        Vec2 scale;

        bool operator==(const Pose&) const = default;
    };

    std::vector<Pose> findSprites() const;
    void addShapes();
    void addCells();

    const Context& m_context;
    const Body& m_body;
    std::vector<int> m_ignored;
    /// Empty when no type is a wall.
    TypeMask m_types;
    std::vector<Pose> m_sprites;
    std::vector<WallPiece> m_pieces;
    Grid m_index;
    mutable std::optional<std::pair<Vec2, bool>> m_fit;
};

} // namespace brickloop
