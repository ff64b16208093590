#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/behaviours/PointerAxes.h"
#include "gamecore/sim/Players.h"
#include "gamecore/sim/motion/Propulsion.h"

namespace brickloop {

namespace {

using InputRef = Ref<RefKind::Input>;

/// From -1 to 1.
double axisOf(const Context& context, InputRef negative, InputRef positive)
{
    return strengthOfInput(context, positive.index) - strengthOfInput(context, negative.index);
}

struct MoveWithKeys : Propulsion {
    InputRef left;
    InputRef right;
    InputRef up;
    InputRef down;
    Expression speed;
    Expression acceleration;
    Expression braking;

    /// In px/s². No value means that the velocity changes at once.
    std::optional<double> rateOfChange(const Context& context, Vec2 velocity, Vec2 wanted) const
    {
        const Expression& own = wanted == Vec2() && braking.isSet() ? braking : acceleration;
        if (!own.isSet())
            return std::nullopt;
        // Pushing against its motion must not stop it later than letting go would.
        const double rate = std::max(0.0, own(context));
        return wanted.dot(velocity) < 0 ? std::max(rate, braking.valueOr(context, 0)) : rate;
    }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        Sprite& sprite = tick.sprite(context.self);
        const Vec2 pushed{axisOf(context, left, right), axisOf(context, up, down)};
        const Vec2 wanted = pushed == Vec2() ? pushed : (pushed.length() < 1 ? pushed : pushed.unit()) * speed(context);
        const Vec2 velocity = sprite.velocity();
        const Vec2 goal{left.index >= 0 || right.index >= 0 ? wanted.x : velocity.x,
                        up.index >= 0 || down.index >= 0 ? wanted.y : velocity.y};
        const std::optional<double> rate = rateOfChange(context, velocity, wanted);
        const bool getsThere = !rate || (goal - velocity).length() <= *rate * tick.seconds;
        sprite.setVelocity(getsThere ? goal : velocity + (goal - velocity).unit() * (*rate * tick.seconds));
    }

    static BlockInfo describe()
    {
        return describeBlock<MoveWithKeys>(
            {.kind = "move-with-keys",
             .title = localized("Move with keys"),
             .sentence = localized(
                 "Moves at {speed} px/s[, sideways with {left} and {right}][, up and down with {up} and {down}]"
                 "[, speeding up at {acceleration} px/s²][, braking at {braking} px/s²]"),
             .help = localized("It stops when they are let go. An axis with no inputs is left to other behaviours."),
             .keywords = localized(
                 "keyboard arrows walk player control top-down acceleration friction inertia slide ice smooth")},
            {argument("left", &MoveWithKeys::left, "The input for left.", {.optional = true}),
             argument("right", &MoveWithKeys::right, "The input for right.", {.optional = true}),
             argument("up", &MoveWithKeys::up, "The input for up.", {.optional = true}),
             argument("down", &MoveWithKeys::down, "The input for down.", {.optional = true}),
             argument("speed", &MoveWithKeys::speed, "Also its speed on a diagonal.",
                      {.unit = "px/s", .preset = "300"}),
             argument("acceleration", &MoveWithKeys::acceleration,
                      "The speed gained each second. Empty reaches full speed at once.",
                      {.unit = "px/s²", .optional = true}),
             argument("braking", &MoveWithKeys::braking,
                      "The speed lost each second with no key held. Empty is as its acceleration.",
                      {.unit = "px/s²", .optional = true})});
    }
};

struct FollowPointer : Behaviour {
    PointerAxes axes = PointerAxes::Both;

    void prepare(Body& body) override { body.followsPointer = true; }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        const std::optional<Vec2>& pointer = tick.world.input.pointer;
        if (!pointer || pointer == tick.previousInput.pointer)
            return;
        Sprite& sprite = tick.sprite(context.self);
        sprite.shift = limitedTo(axes, context.fromView(*pointer, sprite) - sprite.position);
    }

    static BlockInfo describe()
    {
        return describeBlock<FollowPointer>(
            {.kind = "follow-pointer",
             .title = localized("Follow the pointer"),
             .sentence = localized("Follows the pointer[ on the {axes} axis]"),
             .help = localized("Only when the pointer moves, so that keys can move it too. Obstacles still stop it."),
             .keywords = localized("mouse cursor touch")},
            {argument("axes", &FollowPointer::axes, "Which ways it can go.",
                      {.choices = {"both", "horizontal", "vertical"}})});
    }
};

struct TurnAndThrust : Propulsion {
    InputRef left;
    InputRef right;
    InputRef thrust;
    Expression turnSpeed;
    Expression acceleration;

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        Sprite& sprite = tick.sprite(context.self);
        sprite.rotation =
            wrapDegrees(sprite.rotation + axisOf(context, left, right) * bounded(turnSpeed(context)) * tick.seconds);
        if (const double strength = strengthOfInput(context, thrust.index); strength > 0)
            sprite.setVelocity(sprite.velocity() +
                               Vec2::fromAngle(sprite.rotation) * (strength * acceleration(context) * tick.seconds));
    }

    static BlockInfo describe()
    {
        return describeBlock<TurnAndThrust>(
            {.kind = "turn-and-thrust",
             .title = localized("Turn and thrust"),
             .sentence = localized("[Turns with {left} and {right}; ]thrusts with {thrust} at {acceleration} px/s²"),
             .help = localized("It accelerates the way that it faces, and drifts. Draw it facing right."),
             .keywords = localized("ship car rocket asteroids")},
            {argument("left", &TurnAndThrust::left, "The input that turns it anticlockwise.", {.optional = true}),
             argument("right", &TurnAndThrust::right, "The input that turns it clockwise.", {.optional = true}),
             argument("thrust", &TurnAndThrust::thrust, "The input that accelerates it."),
             argument("turnSpeed", &TurnAndThrust::turnSpeed, "How fast it turns.", {.unit = "°/s", .preset = "240"}),
             argument("acceleration", &TurnAndThrust::acceleration, "The speed gained each second.",
                      {.unit = "px/s²", .preset = "300"})});
    }
};

struct Steer : Behaviour {
    enum class Turns { Rotation, Direction, Both };
    Targets toward;
    Expression turnSpeed;
    Turns turns = Turns::Both;

    void prepare(Body& body) override { body.followsPointer = body.followsPointer || !toward.isSet(); }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        const int quarry = toward.first(context);
        const std::optional<Vec2> goal = quarry >= 0      ? tick.sprite(quarry).position
                                         : toward.isSet() ? std::nullopt
                                                          : context.pointer();
        Sprite& sprite = tick.sprite(context.self);
        if (!goal || *goal == sprite.position)
            return;
        const double most = std::abs(turnSpeed(context)) * tick.seconds;
        const double now = turns == Turns::Direction ? sprite.heading.angle() : sprite.rotation;
        const double angle =
            wrapDegrees(now + std::clamp(wrapDegrees((*goal - sprite.position).angle() - now), -most, most));
        if (turns != Turns::Direction)
            sprite.rotation = angle;
        if (turns != Turns::Rotation)
            sprite.heading = Vec2::fromAngle(angle);
    }

    static BlockInfo describe()
    {
        return describeBlock<Steer>(
            {.kind = "steer",
             .title = localized("Steer to the pointer or a sprite"),
             .sentence = localized("Steers[ its {turns}][ toward {toward}] at {turnSpeed}°/s"),
             .help = localized("Toward the pointer, unless a sprite is named. It turns, and keeps its speed."),
             .keywords = localized("chase homing follow aim enemy")},
            {argument("toward", &Steer::toward, "Whom it hunts; with none, the pointer.", {.optional = true}),
             argument("turnSpeed", &Steer::turnSpeed, "How fast it can turn.", {.unit = "°/s", .preset = "180"}),
             argument("turns", &Steer::turns, "Where it faces, where it moves, or both.",
                      {.choices = {"rotation", "direction", "both"}})});
    }
};

} // namespace

void addControlBehaviours(Catalog& catalog)
{
    addBlocks<MoveWithKeys, FollowPointer, TurnAndThrust, Steer>(catalog);
}

} // namespace brickloop
