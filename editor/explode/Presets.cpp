#include "editor/explode/Explosion.h"

namespace brickloop {

namespace {

Gradient colorsOf(const char* text)
{
    return Gradient::parse(text).value();
}

constexpr auto flames = "0 #fff6c0, 0.18 #ffd23c, 0.42 #ff8a1e, 0.68 #e8401c, 1 #8a2018";
constexpr auto hotCore = "0 #ffffff, 0.35 #fff3a8, 1 #ffb428";
constexpr auto embers = "0 #fffbe0, 0.3 #ffc22e, 1 #f2561c";
constexpr auto warmFlash = "0 #ffffff, 0.4 #ffe890, 1 #ff6a14";
constexpr auto coldFlash = "0 #ffffff, 0.4 #d8f2ff, 1 #3c9cff";
constexpr auto soot = "0 #6a6470, 1 #45424e";

} // namespace

ExplosionLayer defaultExplosionLayer(ExplosionLayer::Kind kind)
{
    using enum ExplosionLayer::Kind;
    using Look = Emitter::Look;
    switch (kind) {
    case Flash: return {.kind = kind, .colors = colorsOf(warmFlash), .glows = true, .length = 0.25};
    case Fireball: return {.kind = kind, .particle = Look::Puff, .colors = colorsOf(flames), .length = 0.7};
    case Shards: break;
    case Sparks: return {.kind = kind, .colors = colorsOf(embers), .amount = 1.5, .length = 0.7};
    case Shockwave: return {.kind = kind, .colors = colorsOf(coldFlash), .length = 0.6};
    case Smoke: return {.kind = kind, .particle = Look::Puff, .colors = colorsOf("0 #d4d6de, 1 #8c90a0"), .delay = 0.1};
    }
    return {.kind = kind};
}

Explosion presetExplosion(Explosion::Preset preset)
{
    using enum ExplosionLayer::Kind;
    using Look = Emitter::Look;
    using Preset = Explosion::Preset;
    using Layers = std::vector<ExplosionLayer>;
    const auto explosion = [&](int pieces, double spin, double gravity, double time, Layers layers, double shake = 0) {
        return Explosion{.preset = preset,
                         .pieces = pieces,
                         .spin = spin,
                         .gravity = gravity,
                         .time = time,
                         .shake = shake,
                         .layers = std::move(layers)};
    };
    const auto flash = [](const char* colors, double size, double length) {
        return ExplosionLayer{.kind = Flash, .colors = colorsOf(colors), .glows = true, .size = size, .length = length};
    };
    const auto ring = [](const char* colors, double reach, double length, double delay = 0) {
        return ExplosionLayer{
            .kind = Shockwave, .colors = colorsOf(colors), .reach = reach, .delay = delay, .length = length};
    };
    // A layer of particles. `numbers` are its amount, size, reach, weight, delay and length.
    const auto particles = [](ExplosionLayer::Kind kind, Look look, const char* colors, std::array<double, 6> numbers,
                              bool mixes = false) {
        const auto [amount, size, reach, weight, delay, length] = numbers;
        return ExplosionLayer{kind, look, colorsOf(colors), mixes, false, amount, size, reach, weight, delay, length};
    };
    switch (preset) {
    case Preset::Shatter:
        return explosion(10, 420, 500, 0.75,
                         {flash("0 #ffffff, 1 #9fb4d8", 0.7, 0.16),
                          {.kind = Shards},
                          particles(Sparks, Look::Disc, "0 #ffffff, 1 #b8c4dc", {0.8, 0.8, 1.1, 0.4, 0, 0.5})});
    case Preset::Debris:
        return explosion(12, 700, 420, 0.9,
                         {flash(warmFlash, 0.9, 0.15),
                          particles(Smoke, Look::Puff, "0 #b9b2ac, 1 #77727a", {0.7, 0.8, 0.8, -0.1, 0.03, 0.85}),
                          particles(Fireball, Look::Puff, flames, {0.6, 0.75, 0.6, 0, 0, 0.4}),
                          {.kind = Shards, .amount = 1.3, .reach = 1.4},
                          particles(Sparks, Look::Disc, embers, {1, 0.9, 1.3, 0.5, 0, 0.6})},
                         2);
    case Preset::Burst:
        return explosion(
            12, 160, 0, 0.55,
            {flash(warmFlash, 1.1, 0.25), ring("0 #fff2b8, 1 #ffa81e", 0.95, 0.42),
             particles(Fireball, Look::Disc, "0 #ffe45c, 0.4 #ff9a1e, 1 #f0441e", {1.3, 0.85, 1.15, 1, 0, 1}),
             particles(Fireball, Look::Disc, hotCore, {0.6, 0.8, 0.6, 1, 0, 0.7}),
             particles(Sparks, Look::Disc, embers, {1, 1.2, 1.15, 1, 0, 0.75})},
            2);
    case Preset::Fire:
        return explosion(14, 140, -160, 1,
                         {flash(warmFlash, 1.5, 0.3), particles(Smoke, Look::Puff, soot, {0.8, 1, 0.9, 1.4, 0.14, 1}),
                          particles(Fireball, Look::Puff, flames, {1.2, 1.05, 1, 1, 0, 0.7}),
                          particles(Fireball, Look::Puff, hotCore, {0.5, 0.85, 0.45, 1, 0, 0.42}),
                          particles(Sparks, Look::Disc, embers, {1.3, 0.9, 1.25, 0.6, 0, 0.85})},
                         4);
    case Preset::Smoke:
        return explosion(
            10, 120, -90, 1.1,
            {particles(Smoke, Look::Puff, "0 #9ea3b3, 1 #6c7183", {1, 1.1, 1.05, 1, 0, 1}),
             particles(Smoke, Look::Puff, "0 #ffffff, 0.5 #dfe2ea, 1 #aeb3c2", {0.8, 0.95, 0.7, 1, 0, 0.8}),
             particles(Sparks, Look::Puff, "0 #ffffff, 1 #a4a9b9", {0.7, 0.8, 0.9, 0.3, 0, 0.45})});
    case Preset::Dust:
        return explosion(
            10, 200, 160, 0.7,
            {particles(Smoke, Look::Puff, "0 #d2b488, 1 #a3825a", {1.4, 0.8, 1.1, -0.15, 0, 1}),
             particles(Smoke, Look::Puff, "0 #f4e3c0, 1 #d0b184", {0.7, 0.6, 0.7, -0.2, 0, 0.75}),
             particles(Sparks, Look::Square, "0 #8a6a44, 0.5 #b89460, 1 #e6cf9f", {1.8, 0.7, 1.05, 2, 0, 0.95}, true)});
    case Preset::Sparks:
        return explosion(22, 0, 260, 0.6,
                         {flash(warmFlash, 0.9, 0.25), particles(Sparks, Look::Disc, embers, {1.3, 1, 1.25, 1, 0, 1}),
                          particles(Sparks, Look::Disc, hotCore, {0.6, 1.3, 0.7, 0.4, 0, 0.55})});
    case Preset::Electric:
        return explosion(
            8, 0, 0, 0.5,
            {flash(coldFlash, 1.2, 0.45), ring("0 #9ceaff, 1 #2f7dff", 0.7, 0.35),
             particles(Sparks, Look::Bolt, "0 #7fe4ff, 0.5 #2f9dff, 1 #5a48ff", {1, 1.15, 1, 1, 0, 0.7}),
             particles(Sparks, Look::Bolt, "0 #ffffff, 0.5 #8ce8ff, 1 #2f8cff", {0.8, 1, 0.8, 1, 0.15, 0.7}),
             particles(Sparks, Look::Bolt, "0 #c8f6ff, 1 #3f7cff", {0.6, 0.8, 0.7, 1, 0.4, 1}),
             particles(Sparks, Look::Disc, "0 #ffffff, 0.3 #6fdcff, 1 #3a6cff", {2, 0.8, 1.2, 1, 0, 1})},
            1.5);
    case Preset::Shockwave:
        return explosion(
            12, 0, 0, 0.6,
            {flash(coldFlash, 1.3, 0.35), ring("0 #c8f2ff, 1 #2f8cff", 1.25, 0.9),
             ring("0 #bfe9ff, 1 #5a5cff", 0.95, 0.85, 0.12),
             particles(Sparks, Look::Disc, "0 #ffffff, 0.3 #7fd4ff, 1 #3a7cff", {1.2, 0.9, 1.35, 1, 0, 0.7})},
            3);
    case Preset::Glass:
        return explosion(
            18, 600, 620, 0.85,
            {flash(coldFlash, 0.8, 0.16),
             {.kind = Shards, .colors = colorsOf("0 #ffffff, 1 #c4e6ffe0"), .amount = 0.8, .reach = 1.15},
             particles(Sparks, Look::Square, "0 #ffffff, 0.5 #a6e0ff, 1 #58b0f0", {1.3, 0.85, 1.2, 1, 0, 0.95}, true),
             particles(Sparks, Look::Star, "0 #ffffff, 1 #7fd0ff", {0.35, 1.4, 0.85, 0.3, 0.05, 0.7})});
    case Preset::Magic:
        return explosion(12, 260, -70, 1.05,
                         {flash("0 #ffffff, 0.4 #ffd6ff, 1 #b040ff", 1.1, 0.28),
                          particles(Smoke, Look::Glow, "0 #c45cffb0, 1 #5a3cff70", {0.6, 1.7, 0.8, 1, 0, 0.8}),
                          ring("0 #ffb8ff, 1 #a83cff", 0.9, 0.3),
                          particles(Sparks, Look::Star, "0 #ffd83c, 0.3 #ff6ad5, 0.6 #46d8ff, 1 #b478ff",
                                    {1.2, 1.2, 1, 1, 0, 1}, true),
                          particles(Sparks, Look::Star, "0 #ffffff, 1 #ffb8f0", {1.2, 0.6, 0.8, 1.5, 0.12, 1})});
    case Preset::Confetti:
        return explosion(
            16, 900, 260, 1.3,
            {flash(warmFlash, 0.7, 0.1), ring("0 #fff2b8, 1 #ffc93c", 0.7, 0.12),
             particles(Sparks, Look::Square, "0 #ff4d6d, 0.25 #ffc93c, 0.5 #2fd47a, 0.75 #38a8ff, 1 #b86bff",
                       {2.6, 1.2, 1.35, 1, 0, 1}, true),
             particles(Sparks, Look::Star, "0 #ffe45c, 1 #ffb01e", {0.35, 1, 1.1, 0.6, 0, 0.7})});
    case Preset::PixelArt:
        return explosion(
            12, 0, 200, 0.6,
            {particles(Smoke, Look::Pixel, "0 #8b9bb4, 0.5 #8b9bb4, 0.5 #5a6988", {0.7, 0.5, 0.9, -0.5, 0.15, 1}),
             particles(Fireball, Look::Pixel,
                       "0 #ffffff, 0.12 #ffffff, 0.12 #fee761, 0.35 #fee761, 0.35 #f77622, 0.65 #f77622, 0.65 #e43b44",
                       {1.5, 0.55, 1.1, -0.2, 0, 0.75}),
             particles(Sparks, Look::Pixel, "0 #ffffff, 0.5 #fee761, 1 #f77622", {1.3, 0.9, 1.1, 1, 0, 0.9}, true)},
            1);
    }
    return {};
}

Explosion withPreset(const Explosion& settings, Explosion::Preset preset)
{
    const Explosion before = presetExplosion(settings.preset);
    Explosion switched = presetExplosion(preset);
    for (const BoundField<Explosion>& setting : Explosion::schema())
        if (setting.get(settings) != setting.get(before))
            setting.set(switched, setting.get(settings));
    return switched;
}

} // namespace brickloop
