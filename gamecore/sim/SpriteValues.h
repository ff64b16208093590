#pragma once

#include "gamecore/sim/Context.h"

namespace brickloop {

/// A value that every sprite has, such as x or speed.
struct SpriteProperty {
    std::string_view name;
    std::string_view help;
    double (*get)(const Context&, const Sprite&);
    /// Null when it can only be read.
    void (*set)(Sprite&, double);
};

std::span<const SpriteProperty> spriteProperties();
Names spritePropertyNames();

// A sprite value is numbered: the properties first, then the Program's sprite variables.

/// 0 for no sprite.
double readSpriteValue(const Context& context, int sprite, int value);
void writeSpriteValue(World& world, int sprite, int value, double number);

} // namespace brickloop
