#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// What an explosion is generated from. The result is an ordinary drawing, whose storyboard has `title` as its name.
struct Explosion {
    enum class Preset { Shatter, Debris, Burst, Shockwave, Sparks, Smoke };
    static constexpr int presetCount = static_cast<int>(Preset::Smoke) + 1;

    Preset preset = Preset::Shatter;
    int pieces = 10;
    double force = 1;
    double spin = 240;
    double gravity = 0;
    double time = 0.7;
    int seed = 1;

    /// Settings that suit the preset.
    static Explosion of(Preset preset);
    std::string presetName() const;
    /// The preset and whatever differs from it: "Shatter, pieces 5, seed 3".
    std::string title() const;
    /// The other way round. Nothing for any other text.
    static std::optional<Explosion> titled(const std::string& title);

    static const Schema<Explosion>& schema();
    bool operator==(const Explosion&) const = default;
};

/// Made to the size and in the colours of the type's drawing. It has no name yet.
Drawing generateExplosion(const Game& game, const SpriteType& type, const Explosion& settings);

/// Adds the drawing to the game, and has it play when a sprite of the type is destroyed, in place of any effect that
/// played then. Returns the drawing's name.
std::string attachExplosion(Game& game, const std::string& type, Drawing explosion);

/// The same for a drawing that the game has.
void useAsExplosion(Game& game, const std::string& type, const std::string& drawing);

/// What the type's explosion was generated from, whether or not it has been edited since.
std::optional<Explosion> explosionSettingsOf(const Game& game, const SpriteType& type);
/// True when its explosion is just what those settings generate, and nothing else uses it.
bool hasUntouchedExplosion(const Game& game, const SpriteType& type);
/// Replaces an untouched explosion. Any other stays among the drawings, and a new one is attached.
void regenerateExplosion(Game& game, const std::string& type, const Explosion& settings);
/// The effect that plays when a sprite of the type is destroyed, or nothing.
std::string explosionOf(const Game& game, const SpriteType& type);

} // namespace brickloop
