#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/actions/Tweening.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {
namespace {

struct GlideTo : TweenAction {
    Expression x;
    Expression y;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const Context each = context.withTarget(index);
            if (x.isSet() && y.isSet())
                start(tick, each, index, {{property::x, x(each)}, {property::y, y(each)}});
            else
                start(tick, each, index, {{x.isSet() ? property::x : property::y, (x.isSet() ? x : y)(each)}});
        }
    }

    void link(const Block& block, Linker& linker)
    {
        TweenAction::link(block, linker);
        if (isBlank(block.text("x")) && isBlank(block.text("y")))
            linker.report("x", localized("Give x, y or both."));
    }

    static BlockInfo describe()
    {
        return describeTween<GlideTo>(
            {.kind = "glide-to",
             .title = localized("Glide to a point"),
             .sentence = localized("glide {target} to {x}, {y} in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("It hits things on the way, and obstacles stop it."),
             .keywords = localized("move slide position")},
            {argument("x", &GlideTo::x, "From the left; empty leaves it free sideways.",
                      {.unit = "px", .optional = true, .perTarget = true}),
             argument("y", &GlideTo::y, "From the top; empty leaves it free up and down.",
                      {.unit = "px", .optional = true, .perTarget = true}),
             argument("target", &GlideTo::target, "Who moves.")});
    }
};

struct TurnTo : TweenAction {
    Expression angle;
    bool shortest = true;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const Context each = context.withTarget(index);
            const double goal = angle(each);
            const double turns = shortest ? std::round((tick.sprite(index).rotation - goal) / 360) : 0;
            start(tick, each, index, {{property::rotation, goal + 360 * turns}});
        }
    }

    static BlockInfo describe()
    {
        return describeTween<TurnTo>(
            {.kind = "turn-to",
             .title = localized("Turn to an angle"),
             .sentence = localized("turn {target} to {angle}° in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("Changes where it faces."),
             .keywords = localized("rotate spin rotation")},
            {argument("angle", &TurnTo::angle, "0 is right and 90 down.",
                      {.unit = "°", .preset = "90", .perTarget = true}),
             argument("shortest", &TurnTo::shortest,
                      "It takes the short way round. Without this, self.rotation + 360 is a whole turn."),
             argument("target", &TurnTo::target, "Who turns.")});
    }
};

struct ScaleTo : TweenAction {
    Expression scale;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const Context each = context.withTarget(index);
            const double size = scale(each);
            const Vec2 now = tick.sprite(index).scale;
            start(tick, each, index,
                  {{property::scaleX, now.x < 0 ? -size : size}, {property::scaleY, now.y < 0 ? -size : size}});
        }
    }

    static BlockInfo describe()
    {
        return describeTween<ScaleTo>(
            {.kind = "scale-to",
             .title = localized("Grow or shrink"),
             .sentence = localized("scale {target} to {scale} in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("Its shape changes too. A mirrored sprite stays mirrored."),
             .keywords = localized("size resize")},
            {argument("scale", &ScaleTo::scale, "1 is its type's own size.", {.preset = "2", .perTarget = true}),
             argument("target", &ScaleTo::target, "Who grows.")});
    }
};

struct FadeTo : TweenAction {
    Expression opacity;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context))
            start(tick, context.withTarget(index), index, {{property::opacity, opacity(context.withTarget(index))}});
    }

    static BlockInfo describe()
    {
        return describeTween<FadeTo>(
            {.kind = "fade-to",
             .title = localized("Fade in or out"),
             .sentence = localized("fade {target} to {opacity} in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("An invisible sprite still collides."),
             .keywords = localized("opacity alpha hide show transparent")},
            {argument("opacity", &FadeTo::opacity, "0 is invisible and 1 solid.", {.preset = "0", .perTarget = true}),
             argument("target", &FadeTo::target, "Who fades.")});
    }
};

struct TweenVariable : TweenAction {
    VariableRef variable;
    Expression value;

    void link(const Block& block, Linker& linker)
    {
        TweenAction::link(block, linker);
        if (linker.variableType().value_or(ValueType::Number) != ValueType::Number)
            linker.report("variable", localized("Only a number can glide."));
    }

    void run(Tick& tick, const Context& context) const override
    {
        if (const std::optional<Address> address = variable.find(context))
            start(tick, context, address->sprite, {{address->value, value(context)}});
    }

    static BlockInfo describe()
    {
        return describeTween<TweenVariable>(
            {.kind = "tween",
             .title = localized("Glide a variable to a value"),
             .sentence = localized("glide {variable} to {value} in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("Any number of the game or of a sprite. A new level stops it where it is."),
             .keywords = localized("count up")},
            {argument("variable", &TweenVariable::variable, "Such as score, or self.speed."),
             argument("value", &TweenVariable::value, "Where it ends.", {.preset = "0"})});
    }
};

struct StopTween : Action {
    Ref<RefKind::Tween> name;
    Targets on;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : spritesOrGame(on, context))
            stopTweens(tick, index, name.index);
    }

    static BlockInfo describe()
    {
        return describeBlock<StopTween>(
            {.kind = "stop-tween",
             .title = localized("Stop gliding, turning or fading"),
             .sentence = localized("stop tweens[ called {name}][ on {on}]"),
             .help = localized("The values stay where they are, and no rule hears of an end."),
             .keywords = localized("tween cancel")},
            {argument("name", &StopTween::name, "Empty stops all.", {.optional = true}),
             argument("on", &StopTween::on, "Whose; with none, those of the game's variables and the camera.",
                      {.preset = Target{Target::Who::Self}, .optional = true})});
    }
};

} // namespace

void addTweenActions(Catalog& catalog)
{
    addBlocks<GlideTo, TurnTo, ScaleTo, FadeTo, TweenVariable, StopTween>(catalog);
}

} // namespace brickloop
