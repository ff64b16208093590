#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/motion/Attachments.h"

namespace brickloop {

namespace {

struct Attach : Attachment {
    enum class Turning { None, Rotation, RotationAndOffset };
    Targets to;
    Expression x;
    Expression y;
    Turning turning = Turning::None;
    bool goesWithIt = true;

    void prepare(Body& body) override { body.attachment = this; }

    int anchorOf(const Context& context) const override
    {
        const int anchor = to.first(context);
        return anchor >= 0 && context.world.sprites[anchor].alive ? anchor : -1;
    }

    Offsets offsetsFrom(const Context& context, int anchor) const override
    {
        const Vec2 offset{x(context.withTarget(anchor)), y(context.withTarget(anchor))};
        if (turning != Turning::RotationAndOffset)
            return {offset, offset};
        const Sprite& held = context.world.sprites[anchor];
        return {offset.rotated(held.previousRotation), offset.rotated(held.rotation)};
    }

    void follow(Tick& tick, const Context& context, int index) const override
    {
        const Sprite& anchor = tick.sprite(index);
        Sprite& sprite = tick.sprite(context.self);
        const Offsets offsets = offsetsFrom(context, index);
        sprite.jumpTo(anchor.position + offsets.now);
        sprite.previousPosition = anchor.previousPosition + offsets.before;
        sprite.speed = 0;
        if (turning != Turning::None) {
            sprite.rotation = anchor.rotation;
            sprite.previousRotation = anchor.previousRotation;
        }
    }

    void loseAnchor(Tick& tick, int sprite) const override
    {
        if (goesWithIt)
            tick.destroy(sprite);
    }

    void start(Tick& tick, const Context& context) const override { startAttached(tick, *this, context.self); }
    void afterMovement(Tick& tick, const Context& context) const override { followAnchor(tick, *this, context.self); }

    static BlockInfo describe()
    {
        return describeBlock<Attach>(
            {.kind = "attach",
             .title = localized("Attach to another sprite"),
             .sentence = localized("Is attached to {to}[ at {x}, {y}]"),
             .help = localized("It keeps its place beside the other, as a shadow or a turret does."),
             .keywords = localized("pin stick parent child")},
            {argument("to", &Attach::to, "What it holds on to.", {.preset = Target{Target::Who::Creator}}),
             argument("x", &Attach::x, "To the right of it.", {.unit = "px", .preset = "0", .perTarget = true}),
             argument("y", &Attach::y, "Below it.", {.unit = "px", .preset = "0", .perTarget = true}),
             argument("turning", &Attach::turning, "What turns with it.",
                      {.choices = {"none", "rotation", "rotation-and-offset"}}),
             argument("goesWithIt", &Attach::goesWithIt, "It is destroyed when there is nothing to hold on to.")});
    }
};

} // namespace

void addAttachBehaviours(Catalog& catalog)
{
    addBlocks<Attach>(catalog);
}

} // namespace brickloop
