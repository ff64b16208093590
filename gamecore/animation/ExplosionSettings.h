#pragma once

#include "gamecore/animation/Emitter.h"

namespace brickloop {

/// One layer of an explosion, such as its flash or its smoke. Its numbers are factors on the explosion's settings.
struct ExplosionLayer {
    enum class Kind { Flash, Fireball, Shards, Sparks, Shockwave, Smoke };

    Kind kind = Kind::Flash;
    Emitter::Look particle = Emitter::Look::Disc;
    Gradient colors{{{0, {}}}};
    bool mixesColors = false;
    bool glows = false;
    double amount = 1;
    double size = 1;
    double reach = 1;
    double weight = 1;
    double delay = 0;
    double length = 1;

    static const Schema<ExplosionLayer>& schema();
    bool operator==(const ExplosionLayer&) const = default;
};

/// The settings from which the explosion designer generated a drawing. Play ignores them and uses the drawing's parts.
struct Explosion {
    enum class Preset {
        Shatter,
        Debris,
        Burst,
        Fire,
        Smoke,
        Dust,
        Sparks,
        Electric,
        Shockwave,
        Glass,
        Magic,
        Confetti,
        PixelArt
    };
    static constexpr int presetCount = static_cast<int>(Preset::PixelArt) + 1;

    Preset preset = Preset::Shatter;
    int pieces = 10;
    double force = 1;
    double spin = 240;
    double gravity = 0;
    double time = 0.7;
    int seed = 1;
    double push = 0.5;
    std::string sound;
    double shake = 0;
    double freeze = 0;
    /// Back to front. Empty means the preset's layers.
    std::vector<ExplosionLayer> layers;

    std::string presetName() const;
    static const Schema<Explosion>& schema();
    bool operator==(const Explosion&) const = default;
};

} // namespace brickloop
