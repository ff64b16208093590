#pragma once

#include "gamecore/sim/motion/Rebound.h"

namespace brickloop {

/// The cosine of the angle within which two normals count as one.
constexpr double sameFacing = 0.999;

/// A surface that a sprite runs into.
struct Hit {
    static constexpr int tile = -2;

    /// As a fraction of the motion that was tried.
    double fraction = 0;
    /// -1 for an edge of the level, and `tile` for a tile.
    int obstacle = -1;
    /// Which edge, or which of the tiles that were found.
    int side = 0;
    Surface surface;
    /// As in Obstacle.
    bool takesTurns = false;

    bool pushes() const { return surface.motion.dot(surface.normal) > 0; }
};

/// The surfaces that a sprite touches at one place. Sliding along one at a time would never end in a corner.
class Manifold {
public:
    void clear() { m_hits.clear(); }
    bool holds(const Hit& hit) const;
    /// The hit replaces an earlier one of the same surface. The oldest goes when there are too many.
    void add(const Hit& hit);
    std::span<Hit> hits() { return m_hits; }

    /// Whether the surfaces stand still, and form a groove that a pull cannot move a sprite out of.
    bool cradles(Vec2 pull) const;
    /// The velocity nearest to `wanted` that goes into none of the surfaces.
    Vec2 allowedVelocity(Vec2 wanted) const;
    /// The same for a tick's motion, which must also give way to moving surfaces. Nothing when those squeeze the
    /// sprite.
    std::optional<Vec2> allowedMotion(Vec2 wanted) const;

private:
    std::vector<Hit> m_hits;
};

} // namespace brickloop
