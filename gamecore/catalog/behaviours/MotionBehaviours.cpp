#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/motion/Propulsion.h"

namespace brickloop {

namespace {

struct Move : Propulsion {
    Expression speed;
    Expression direction;
    double drag = 0;
    Expression maxSpeed;

    void start(Tick& tick, const Context& context) const override
    {
        Sprite& sprite = tick.sprite(context.self);
        if (sprite.speed > 0)
            return;
        if (direction.isSet())
            sprite.heading = Vec2::fromAngle(direction(context));
        sprite.setSpeed(speed.valueOr(context, 0));
    }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        Sprite& sprite = tick.sprite(context.self);
        if (drag > 0)
            sprite.speed *= exponential(-drag * tick.seconds);
        if (maxSpeed.isSet())
            sprite.speed = std::min(sprite.speed, std::max(0.0, maxSpeed(context)));
    }

    static BlockInfo describe()
    {
        return describeBlock<Move>(
            {.kind = "move",
             .title = localized("Move, with drag and a top speed"),
             .sentence = localized(
                 "Moves[ at {speed} px/s][ in direction {direction}][, with drag {drag}][, at most {maxSpeed} px/s]"),
             .help = localized("Every sprite moves by its direction and speed. This sets off one that has no speed "
                               "yet, slows it, and caps it. List it after what accelerates."),
             .keywords = localized("velocity speed bullet friction")},
            {argument("speed", &Move::speed, "Its starting speed.", {.unit = "px/s", .optional = true}),
             argument("direction", &Move::direction, "Its starting direction: 0 is right and 90 down.",
                      {.unit = "°", .optional = true}),
             argument("drag", &Move::drag, "At 1, a second takes about two thirds of its speed.",
                      {.unit = "/s", .min = 0, .max = 1000}),
             argument("maxSpeed", &Move::maxSpeed, "Its top speed.", {.unit = "px/s", .optional = true})});
    }
};

struct Gravity : Propulsion {
    Expression strength;
    Expression direction;

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        Sprite& sprite = tick.sprite(context.self);
        const double gain = strength(context) * tick.seconds;
        const Vec2 pull = Vec2::fromAngle(direction(context)) * gain;
        sprite.setVelocity(sprite.velocity() + pull);
        tick.motion.addPull(context.self, pull);
    }

    static BlockInfo describe()
    {
        return describeBlock<Gravity>(
            {.kind = "gravity",
             .title = localized("Fall under gravity"),
             .sentence = localized("Falls at {strength} px/s²[ in direction {direction}]"),
             .help = localized("A steady pull."),
             .keywords = localized("fall jump physics weight")},
            {argument("strength", &Gravity::strength, "The speed gained each second.",
                      {.unit = "px/s²", .preset = "400"}),
             argument("direction", &Gravity::direction, "90 is down.", {.unit = "°", .preset = "90"})});
    }
};

struct Spin : Behaviour {
    Expression speed;

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        Sprite& sprite = tick.sprite(context.self);
        sprite.rotation = wrapDegrees(sprite.rotation + bounded(speed(context)) * tick.seconds);
    }

    static BlockInfo describe()
    {
        return describeBlock<Spin>({.kind = "spin",
                                    .title = localized("Spin"),
                                    .sentence = localized("Spins at {speed}°/s"),
                                    .help = localized("Its shape turns too."),
                                    .keywords = localized("rotate turn")},
                                   {argument("speed", &Spin::speed, "Clockwise.", {.unit = "°/s", .preset = "90"})});
    }
};

} // namespace

void addMotionBehaviours(Catalog& catalog)
{
    addBlocks<Move, Gravity, Spin>(catalog);
}

} // namespace brickloop
