#pragma once

#include "gamecore/sim/motion/Obstacles.h"

namespace brickloop {

/// How far the steepest floor drops for each pixel.
constexpr double steepestDrop = 1.2;

/// Something that a character's box runs into.
struct CastHit {
    /// The fraction of the attempted travel at which the hit happens.
    double fraction = 0;
    Vec2 normal;
    /// -1 for a tile, the top of a ladder, and an edge of the level.
    int sprite = -1;
    std::optional<FoundTile> tile;
    const Response* response = nullptr;
    bool isOneWay = false;
    bool isEdge = false;

    /// Slopes of up to 50° are floors.
    bool isFloor() const { return normal.y <= -0.64; }
    /// How far it goes down for each pixel to the right.
    double slope() const { return -normal.x / normal.y; }
};

/// All that is met at the first instant.
using CastHits = std::vector<CastHit>;

struct Ladder {
    Rect area;
    /// -1 for a tile.
    int sprite = -1;
};

/// Answers what lies around one character. Offsets are from where it began the tick, and other sprites stand where
/// they have got to.
class CharacterSensor {
public:
    /// A sprite that the character is inside of, and that it may leave by any way but deeper along the normal.
    struct Crusher {
        int sprite = 0;
        Vec2 normal;
    };

    CharacterSensor(const Tick& tick, Scene& scene, int sprite);

    Obstacles obstacles;
    // What casts leave out.
    bool passesOneWays = false;
    bool passesMovingSprites = false;
    int passedSprite = -1;
    std::vector<Crusher> crushers;

    Rect boxAt(Vec2 offset) const { return m_box.moved(offset); }
    /// Whether another character stands on this one. A rider moves along, so it is never in the way.
    bool carries(int other) const;
    CastHits cast(Vec2 offset, Vec2 travel);
    /// The bounds of all that was hit. There must be a hit, and no edge.
    Rect areaOf(const CastHits& hits);
    /// Whether the ground goes on under its front foot.
    bool hasGroundAhead(Vec2 offset, int way, double floorSlope, double step);
    std::vector<Ladder> laddersIn(const Rect& area);

private:
    /// The nearest floor within `depth` of the feet, at one x. The hit's fraction is of that depth.
    std::optional<CastHit> floorBelow(Vec2 offset, double x, double depth);
    void addLadderTops(const Rect& box, Vec2 travel, CastHits& hits);

    const Tick& m_tick;
    Scene& m_scene;
    Context m_context;
    int m_sprite;
    const Body& m_body;
    Rect m_box;
};

} // namespace brickloop
