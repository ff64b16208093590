#include "gamecore/sim/Context.h"

#include "gamecore/collision/Sweep.h"

namespace brickloop {

void throwStepLimit()
{
    throw Fault(localized("Rules, searches and collisions took more than {} steps in one tick.", limits::stepsPerTick));
}

void charge(const Context& context, std::int64_t steps)
{
    context.spend(steps);
}

double idOfSprite(const Context& context, double index)
{
    return context.world.idOf(static_cast<int>(index));
}

double indexOfSprite(const Context& context, double id)
{
    return context.world.indexOf(static_cast<SpriteId>(id));
}

bool Context::covers(const Sprite& sprite, Vec2 point) const
{
    const CompiledType& type = program.types[sprite.type];
    if (type.pieces.empty())
        return boundsOf(sprite).contains(point);
    if ((point - sprite.position).length() >
        1 + type.reach * std::max(std::abs(sprite.scale.x), std::abs(sprite.scale.y)))
        return false;
    spend(30 * std::ssize(type.pieces));
    return separation(std::array{Convex::circle(point, 0)}, piecesOf(sprite), {}).distance <= 0;
}

} // namespace brickloop
