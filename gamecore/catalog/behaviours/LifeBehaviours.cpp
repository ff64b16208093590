#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct Shooter : Behaviour {
    ComputableRef<RefKind::Type> shot;
    Expression when;
    Expression cooldown;
    Expression speed;
    Expression direction;
    double distance = 0;
    ComputableRef<RefKind::Sound> sound;
    /// Holds the time from which it may fire again.
    int readySlot = 0;

    void prepare(Body& body) override { readySlot = body.stateSlots++; }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        if (!tick.hasPassed(tick.state(context.self, readySlot)) || !when.holds(context))
            return;
        tick.setState(context.self, readySlot, tick.world.time + bounded(cooldown(context)));
        const double angle = wrapDegrees(direction(context));
        const double shotSpeed = speed(context);
        const Vec2 heading = Vec2::fromAngle(angle);
        const int index = tick.create(shot(context), tick.layerNear(context.self),
                                      tick.sprite(context.self).position + heading * distance, context.self);
        Sprite& fired = tick.sprite(index);
        fired.rotation = angle;
        fired.heading = heading;
        fired.setSpeed(shotSpeed);
        tick.start(index);
        tick.playSound(sound(context));
    }

    static BlockInfo describe()
    {
        return describeBlock<Shooter>(
            {.kind = "shooter",
             .title = localized("Shoot"),
             .sentence = localized("Shoots {shot} every {cooldown} s[ while {while}]"),
             .help = localized("The shot faces the way that it flies."),
             .keywords = localized("fire bullet gun weapon")},
            {argument("shot", &Shooter::shot, "What it fires."),
             argument("while", &Shooter::when, "Such as held(\"fire\"); empty fires all the time.",
                      {.yields = ValueType::Truth, .optional = true}),
             argument("cooldown", &Shooter::cooldown, "The least time between shots.", {.unit = "s", .preset = "0.25"}),
             argument("speed", &Shooter::speed, "Of the shot.", {.unit = "px/s", .preset = "500"}),
             argument("direction", &Shooter::direction, "Of the shot.", {.unit = "°", .preset = "self.rotation"}),
             argument("distance", &Shooter::distance, "How far ahead the shot appears.", {.unit = "px"}),
             argument("sound", &Shooter::sound, "Played with each shot.", {.optional = true})});
    }
};

struct Lifetime : Behaviour {
    Expression seconds;
    int endSlot = 0;

    void prepare(Body& body) override { endSlot = body.stateSlots++; }
    void start(Tick& tick, const Context& context) const override
    {
        tick.setState(context.self, endSlot, tick.world.time + bounded(seconds(context)));
    }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        if (tick.hasPassed(tick.state(context.self, endSlot)))
            tick.destroy(context.self);
    }

    static BlockInfo describe()
    {
        return describeBlock<Lifetime>({.kind = "lifetime",
                                        .title = localized("Last for a time"),
                                        .sentence = localized("Lasts {seconds} s"),
                                        .help = localized("Then it is destroyed."),
                                        .keywords = localized("expire timeout die disappear")},
                                       {argument("seconds", &Lifetime::seconds, "Worked out once, when it starts.",
                                                 {.unit = "s", .preset = "1"})});
    }
};

} // namespace

void addLifeBehaviours(Catalog& catalog)
{
    addBlocks<Shooter, Lifetime>(catalog);
}

} // namespace brickloop
