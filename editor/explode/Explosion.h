#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// The settings and layers of a preset.
Explosion presetExplosion(Explosion::Preset preset);
/// Switches to another preset, keeping the settings that differ from the old preset's.
Explosion withPreset(const Explosion& settings, Explosion::Preset preset);
/// The settings that a new layer of that kind starts with.
ExplosionLayer defaultExplosionLayer(ExplosionLayer::Kind kind);

/// Made to the size of the type's drawing, whose shards it may have. It holds its settings, and has no name yet.
Drawing generateExplosion(const Game& game, const SpriteType& type, const Explosion& settings);
/// The same without settings, and with a keyframed part for each shard.
Drawing generateKeyframedExplosion(const Game& game, const SpriteType& type, const Explosion& settings);

/// Adds the drawing to the game, and has it play when a sprite of the type is destroyed, in place of any effect that
/// played then. Returns the drawing's name.
std::string attachExplosion(Game& game, const std::string& type, Drawing explosion);
/// The same for a drawing that the game has.
void useAsExplosion(Game& game, const std::string& type, const std::string& drawing);
/// Removes the type's own explosion, and its drawing too if `hasUntouchedExplosion`.
void removeExplosion(Game& game, const std::string& type);

/// What the type's explosion was generated from, whether or not it has been edited since.
std::optional<Explosion> explosionSettingsOf(const Game& game, const SpriteType& type);
/// True when its explosion is just what those settings generate, and nothing else uses it.
bool hasUntouchedExplosion(const Game& game, const SpriteType& type);
/// Replaces an untouched explosion. Any other stays among the drawings, and a new one is attached.
void regenerateExplosion(Game& game, const std::string& type, const Explosion& settings);
/// Replaces the type's explosion, which must be untouched, by its `generateKeyframedExplosion`.
void turnIntoKeyframes(Game& game, const std::string& type);

/// The type's own explosion, else the first effect that a rule plays when it is destroyed, else nothing.
std::string explosionOf(const Game& game, const SpriteType& type);

} // namespace brickloop
