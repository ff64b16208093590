#include "gamecore/catalog/Describe.h"

namespace brickloop {
namespace {

struct CameraFollow : Behaviour {
    double lag = 0.2;

    void start(Tick& tick, const Context& context) const override
    {
        if (tick.world.time == 0)
            tick.centerCamera(tick.sprite(context.self).position);
    }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        const Vec2 center = tick.world.camera.position + tick.program.game.viewSize() / 2;
        tick.centerCamera(
            blend(tick.sprite(context.self).position, center, lag > 0 ? exponential(-tick.seconds / lag) : 0));
    }

    static BlockInfo describe()
    {
        return describeBlock<CameraFollow>({.kind = "camera-follow",
                                            .title = "Be followed by the camera",
                                            .sentence = "Is followed by the camera[ with a lag of {lag} s]",
                                            .help = "The view never leaves the level.",
                                            .keywords = "scroll view"},
                                           {argument("lag", &CameraFollow::lag, "0 keeps it exactly in the middle.",
                                                     {.unit = "s", .min = 0, .max = 10})});
    }
};

} // namespace

void addCameraBehaviours(Catalog& catalog)
{
    addBlocks<CameraFollow>(catalog);
}

} // namespace brickloop
