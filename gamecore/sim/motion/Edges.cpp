#include "gamecore/sim/motion/Edges.h"

#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Tolerances.h"

namespace brickloop {

const Location& edgeBehaviourOf(const Tick& tick, int sprite, int side)
{
    const CompiledType& type = tick.typeOf(sprite);
    return type.behaviours[type.edgeBehaviours[side]].where;
}

void meetEdges(Tick& tick, int index, const Rect& box)
{
    const Rect level = tick.context().level().bounds();
    const Body& body = bodyOf(tick, index);
    Sprite& sprite = tick.sprite(index);
    const unsigned before = std::exchange(sprite.sidesTouched, 0);
    for (int side = 0; side < sideCount; ++side) {
        const double inside = distanceInside(box, level, side);
        const Vec2 normal = inwardNormal(side);
        if (inside > tolerance::touch)
            continue;
        // The solver raises each bounce. Here such an edge counts only for a sprite that has come to rest on it.
        if (body.edges[side] == EdgePolicy::Bounce &&
            (tick.motion.pullOn(index).dot(normal) >= 0 || sprite.velocity().dot(normal) > tolerance::touch))
            continue;
        const unsigned bit = 1U << static_cast<unsigned>(side);
        sprite.sidesTouched |= bit;
        if ((before & bit) == 0)
            tick.raise({Signal::Kind::Edge, index, -1, side});
        else if (const auto former = tick.world.formerTypes.find(sprite.id); former != tick.world.formerTypes.end())
            tick.raise(
                {.kind = Signal::Kind::Edge, .sprite = index, .detail = side, .formerTypes = {former->second, -1}});

        // What is outside and on its way in is left alone, so that sprites can be spawned beyond an edge.
        const double size = std::abs(box.size().dot(normal));
        if (inside > -size || (sprite.position - sprite.previousPosition).dot(normal) >= 0)
            continue;
        if (body.edges[side] == EdgePolicy::Destroy) {
            tick.at(edgeBehaviourOf(tick, index, side), [&] { tick.destroy(index); });
        } else if (body.edges[side] == EdgePolicy::Wrap && body.motionKind != MotionKind::Grid) {
            const double lap = std::abs(level.size().dot(normal)) + size;
            const Vec2 jump = normal * (lap * std::ceil((tolerance::touch - inside - size) / lap));
            tick.at(edgeBehaviourOf(tick, index, side), [&] {
                sprite.position += jump;
                sprite.previousPosition += jump;
            });
            // Coming back in across the far side is part of the same crossing.
            sprite.sidesTouched |= 1U << (static_cast<unsigned>(side) ^ 1U);
            return;
        }
    }
}

} // namespace brickloop
