#include "gamecore/sim/grid/GridMotion.h"

#include "gamecore/sim/grid/GridBoard.h"

namespace brickloop {

void GridMotion::start(Tick& tick, const Context& context) const
{
    Sprite& sprite = tick.sprite(context.self);
    const GridState state(tick, context.self);
    Glide glide = state.glide();
    if (glide.way == Way::None) {
        glide.way = wayAlong(sprite.heading);
        state.set(glide);
        if (sprite.speed > 0)
            steer(tick, context.self, sprite.heading);
    }
    if (glide.left == 0) {
        const Lattice lattice = gridOf(context);
        sprite.jumpTo(lattice.centerOf(lattice.cellAt(sprite.position)));
    }
}

void GridMotion::steer(Tick& tick, int sprite, Vec2 way) const
{
    const GridState state(tick, sprite);
    Drive drive = state.drive();
    drive.steer(wayAlong(way));
    state.set(drive);
}

Vec2 GridMotion::wayOf(const Context& context) const
{
    return vectorOf(glideOf(context, context.self).way);
}

} // namespace brickloop
