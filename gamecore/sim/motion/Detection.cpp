#include "gamecore/sim/motion/Detection.h"

namespace brickloop {

namespace {

/// Tests the whole of each trajectory.
class SweptDetection : public Detection {
public:
    std::optional<Impact> impactAhead(Scene& scene, int sprite, const Obstacle& obstacle, double time, Vec2 offset,
                                      Vec2 motion) const override
    {
        const Vec2 relative = offset - obstacle.start - obstacle.motion * time;
        const Vec2 travel = (motion - obstacle.motion) * (1 - time);
        if (travel == Vec2() || !scene.mayMeet(sprite, obstacle.sprite, relative, travel))
            return std::nullopt;
        return sweep(scene.pieces(sprite), scene.pieces(obstacle.sprite), relative, travel);
    }

    std::vector<Overlap> hitsAtEnd(Obstacles&, Vec2) const override { return {}; }

    std::optional<Touch> firstTouch(Scene& scene, int one, int another) const override
    {
        for (const Segment& own : scene.trajectory(one)) {
            for (const Segment& its : scene.trajectory(another)) {
                const double start = std::max(own.start, its.start);
                const double end = std::min(own.end, its.end);
                if (start > end)
                    continue;
                scene.spendOnPair(one, another);
                const Vec2 offset = own.offsetAt(start) - its.offsetAt(start);
                const Vec2 travel = (own.motion - its.motion) * (end - start);
                if (!scene.mayMeet(one, another, offset, travel))
                    continue;
                // Neighbours that merely share a side, as bricks in a wall do, have not collided.
                const Separation gap = separation(scene.pieces(one), scene.pieces(another), offset);
                const std::optional<Impact> impact =
                    gap.distance < -tolerance::touch ? Impact{0, gap.normal}
                                                     : sweep(scene.pieces(one), scene.pieces(another), offset, travel);
                if (!impact)
                    continue;
                const double time = start + (end - start) * impact->time;
                return Touch{time, own.offsetAt(time), impact->normal};
            }
        }
        return std::nullopt;
    }
};

/// Tests only where sprites end the tick, so that fast ones tunnel.
class OverlapDetection : public Detection {
public:
    std::optional<Impact> impactAhead(Scene&, int, const Obstacle&, double, Vec2, Vec2) const override
    {
        return std::nullopt;
    }

    std::vector<Overlap> hitsAtEnd(Obstacles& obstacles, Vec2 offset) const override
    {
        return obstacles.overlapsAt(offset);
    }

    std::optional<Touch> firstTouch(Scene& scene, int one, int another) const override
    {
        scene.spendOnPair(one, another);
        const Vec2 offset = scene.displacement(one) - scene.displacement(another);
        const Separation gap = separation(scene.pieces(one), scene.pieces(another), offset);
        if (gap.distance >= -tolerance::touch)
            return std::nullopt;
        return Touch{1, scene.displacement(one), gap.normal};
    }
};

} // namespace

const Detection& detectionFor(Stepping stepping)
{
    static const SweptDetection swept;
    static const OverlapDetection overlapOnly;
    if (stepping == Stepping::Swept)
        return swept;
    return overlapOnly;
}

} // namespace brickloop
