#include "gamecore/animation/ExplosionSettings.h"

namespace brickloop {

const Schema<ExplosionLayer>& ExplosionLayer::schema()
{
    constexpr auto throwsShapes = [](const ExplosionLayer& layer) {
        return layer.kind == Kind::Fireball || layer.kind == Kind::Sparks || layer.kind == Kind::Smoke;
    };
    constexpr auto flies = [](const ExplosionLayer& layer) {
        return layer.kind != Kind::Flash && layer.kind != Kind::Shockwave;
    };
    const auto factor = [] { return FieldOptions{.min = 0, .max = 4}; };
    const auto shapes = [] {
        return Names(Emitter::looks().begin(), Emitter::looks().begin() + static_cast<int>(Emitter::Look::Drawing));
    };
    static const Schema<ExplosionLayer> fields{
        field("kind", &ExplosionLayer::kind, "What it adds.",
              {.choices = {"flash", "fireball", "shards", "sparks", "shockwave", "smoke"}}),
        field("particle", &ExplosionLayer::particle, "What it is made of.", {.choices = shapes()}).onlyIf(throwsShapes),
        field("colors", &ExplosionLayer::colors, "From its start to its end."),
        field("mixesColors", &ExplosionLayer::mixesColors, "Each piece keeps one of the colours instead.")
            .onlyIf(flies),
        field("glows", &ExplosionLayer::glows, "It adds light, which shows best on a dark ground."),
        field("amount", &ExplosionLayer::amount, "Times the explosion's pieces.", {.min = 0.1, .max = 8}).onlyIf(flies),
        field("size", &ExplosionLayer::size, "1 suits the sprite.", factor()).onlyIf([](const ExplosionLayer& layer) {
            return layer.kind != Kind::Shards;
        }),
        field("reach", &ExplosionLayer::reach, "Times the explosion's force.", factor())
            .onlyIf([](const ExplosionLayer& layer) { return layer.kind != Kind::Flash; }),
        field("weight", &ExplosionLayer::weight, "Times the explosion's gravity.", {.min = -2, .max = 2}).onlyIf(flies),
        field("delay", &ExplosionLayer::delay, "The share of the explosion's time before it starts.",
              {.min = 0, .max = 0.9}),
        field("length", &ExplosionLayer::length, "The share of the remaining time that it lasts.",
              {.min = 0.05, .max = 1}),
    };
    return fields;
}

std::string Explosion::presetName() const
{
    return std::get<std::string>(findField<Explosion>("preset")->get(*this));
}

const Schema<Explosion>& Explosion::schema()
{
    static const Schema<Explosion> fields{
        field("preset", &Explosion::preset, "The kind of explosion.",
              {.choices = {"shatter", "debris", "burst", "fire", "smoke", "dust", "sparks", "electric", "shockwave",
                           "glass", "magic", "confetti", "pixel-art"}}),
        field("pieces", &Explosion::pieces, "How many shards, flames, sparks or puffs.", {.min = 1, .max = 48}),
        field("force", &Explosion::force, "How far they fly.", {.min = 0, .max = 4}),
        field("spin", &Explosion::spin, "How fast they turn.", {.unit = "°/s", .min = 0, .max = 1440}),
        field("gravity", &Explosion::gravity, "How fast they fall; below 0 they rise.",
              {.unit = "px/s²", .min = -500, .max = 1500}),
        field("time", &Explosion::time, "How long it lasts.", {.unit = "s", .min = 0.1, .max = 4}),
        field("seed", &Explosion::seed, "Each number gives another scatter.", {.min = 1, .max = 100}),
        field("push", &Explosion::push, "How much shards and sparks take on the direction of the hit.",
              {.min = 0, .max = 2}),
        field("sound", &Explosion::sound, "Plays as it starts.", {.refers = RefKind::Sound, .optional = true}),
        field("shake", &Explosion::shake, "How far the camera shakes.", {.unit = "px", .min = 0, .max = 30}),
        field("freeze", &Explosion::freeze, "How long the game stands still as it starts.",
              {.unit = "s", .min = 0, .max = 0.5}),
    };
    return fields;
}

} // namespace brickloop
