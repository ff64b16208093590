#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct Attach : Behaviour {
    enum class Turning { None, Rotation, RotationAndOffset };
    Targets to;
    Expression x;
    Expression y;
    Turning turning = Turning::None;
    bool goesWithIt = true;

    /// False when there is nothing to hold on to.
    bool follow(Tick& tick, const Context& context) const
    {
        const int index = to.first(context);
        if (index < 0 || !tick.sprite(index).alive)
            return false;
        const Sprite& anchor = tick.sprite(index);
        Sprite& sprite = tick.sprite(context.self);
        const Vec2 offset{x(context.withTarget(index)), y(context.withTarget(index))};
        const auto offsetAt = [&](double rotation) {
            return turning == Turning::RotationAndOffset ? offset.rotated(rotation) : offset;
        };
        sprite.jumpTo(anchor.position + offsetAt(anchor.rotation));
        sprite.previousPosition = anchor.previousPosition + offsetAt(anchor.previousRotation);
        sprite.speed = 0;
        if (turning != Turning::None) {
            sprite.rotation = anchor.rotation;
            sprite.previousRotation = anchor.previousRotation;
        }
        return true;
    }

    void start(Tick& tick, const Context& context) const override { follow(tick, context); }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        if (!follow(tick, context) && goesWithIt)
            tick.destroy(context.self);
    }

    static BlockInfo describe()
    {
        return describeBlock<Attach>(
            {"attach", "Attach to another sprite", "Is attached to {to}[ at {x}, {y}]",
             "It keeps its place beside the other, as a shadow or a turret does."},
            {argument("to", &Attach::to, "What it holds on to.", {.preset = Target{Target::Who::Creator}}),
             argument("x", &Attach::x, "To the right of it.", {.unit = "px", .preset = "0", .perTarget = true}),
             argument("y", &Attach::y, "Below it.", {.unit = "px", .preset = "0", .perTarget = true}),
             argument("turning", &Attach::turning, "What turns with it.",
                      {.choices = {"none", "rotation", "rotation-and-offset"}}),
             argument("goesWithIt", &Attach::goesWithIt, "It is destroyed when there is nothing to hold on to.")});
    }
};

} // namespace

void addFollowBehaviours(Catalog& catalog)
{
    addBlocks<Attach>(catalog);
}

} // namespace brickloop
