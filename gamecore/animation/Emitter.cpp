#include "gamecore/animation/Emitter.h"

#include "gamecore/geometry/PortableMath.h"

namespace brickloop {

const Names& Emitter::looks()
{
    return findField<Emitter>("particle")->choices;
}

const Shared<Emitter>& Emitter::defaults()
{
    static const Shared<Emitter> emitter;
    return emitter;
}

const Schema<Emitter>& Emitter::schema()
{
    constexpr auto isWhole = [](const Emitter& emitter) { return emitter.particle != Look::Shards; };
    const auto keyed = [](FieldOptions options) {
        options.animatable = true;
        return options;
    };
    const auto share = [] { return FieldOptions{.min = 0, .max = 1}; };
    static const Schema<Emitter> fields{
        field("particle", &Emitter::particle, "What it throws. Shards are a drawing, cut into the pieces of a burst.",
              {.choices = {"glow", "disc", "square", "pixel", "puff", "star", "bolt", "drawing", "shards"}}),
        field("drawing", &Emitter::drawing, "A whole one plays its first storyboard over the particle's life.",
              {.refers = RefKind::Drawing})
            .onlyIf([](const Emitter& emitter) { return emitter.showsDrawing(); }),
        field("burst", &Emitter::burst, "How many it throws at the start. Each keyframe is another burst.",
              keyed({.min = 0, .max = 100'000})),
        field("rate", &Emitter::rate, "How many more it throws each second.",
              keyed({.unit = "/s", .min = 0, .max = 100'000})),
        field("shape", &Emitter::shape, "Where they start. From an ellipse or a ring they fly outwards.",
              {.choices = {"point", "ellipse", "ring", "box"}})
            .onlyIf(isWhole),
        field("direction", &Emitter::direction, "0 is to the right, and -90 up.",
              keyed({.unit = "°", .min = -36'000, .max = 36'000})),
        field("spread", &Emitter::spread, "The angle that they fan out over.",
              keyed({.unit = "°", .min = 0, .max = 360})),
        field("speed", &Emitter::speed, "Of the fastest, at the start.",
              keyed({.unit = "px/s", .min = -10'000, .max = 10'000})),
        field("speedVariation", &Emitter::speedVariation, "Each is slower by up to this share.", share()),
        field("gravity", &Emitter::gravity, "Pulls them down the screen; below 0 they rise.",
              keyed({.unit = "px/s²", .min = -10'000, .max = 10'000})),
        field("drag", &Emitter::drag, "How quickly the air stops them.", keyed({.unit = "/s", .min = 0, .max = 30})),
        field("push", &Emitter::push, "In an effect, adds this share of the speed in the direction of the hit.",
              {.min = 0, .max = 4}),
        field("spin", &Emitter::spin, "Each turns up to this fast, either way.",
              keyed({.unit = "°/s", .min = 0, .max = 10'000})),
        field("stretch", &Emitter::stretch, "Turns each along its way, and lengthens it by what it flies in this time.",
              keyed({.unit = "s", .min = 0, .max = 1})),
        field("life", &Emitter::life, "Of those that last longest.",
              keyed({.unit = "s", .min = 0.01, .max = longestLife})),
        field("lifeVariation", &Emitter::lifeVariation, "Each life is shorter by up to this share.", share()),
        field("size", &Emitter::size, "Of the largest.", keyed({.unit = "px", .min = 0, .max = 4096})).onlyIf(isWhole),
        field("sizeVariation", &Emitter::sizeVariation, "Each is smaller by up to this share.", share())
            .onlyIf(isWhole),
        field("sizeCurve", &Emitter::sizeCurve, "The share of its size that it has, over its life."),
        field("opacityCurve", &Emitter::opacityCurve, "Its opacity over its life."),
        field("colors", &Emitter::colors, "Its colour over its life. It multiplies a drawing's."),
        field("mixesColors", &Emitter::mixesColors, "Each keeps one of the colours instead, as confetti does."),
        field("follows", &Emitter::follows, "They move with the emitter. Otherwise they stay behind, as a trail."),
        field("seed", &Emitter::seed, "Each number gives another scatter.", {.min = 1, .max = 1'000'000}),
    };
    return fields;
}

DragMotion::DragMotion(double drag, double seconds) : travel(seconds), fall(seconds * seconds / 2), speed(1)
{
    if (drag < 1e-3)
        return;
    speed = exponential(-drag * seconds);
    travel = (1 - speed) / drag;
    fall = (seconds - travel) / drag;
}

} // namespace brickloop
