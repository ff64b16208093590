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

/// The numbers of the properties that the engine refers to.
namespace property {
constexpr int x = 0;
constexpr int y = 1;
constexpr int rotation = 2;
constexpr int direction = 3;
constexpr int vx = 5;
constexpr int vy = 6;
constexpr int scaleX = 7;
constexpr int scaleY = 8;
constexpr int opacity = 9;
constexpr int width = 10;
constexpr int height = 11;
constexpr int count = 14;
} // namespace property

/// The number of the sprite value of that name, or -1. A variable shadows a property.
int spriteValueNumber(const Program& program, std::string_view name);
ValueType spriteValueType(const Program& program, int value);
/// The property that a sprite value resolves to for this sprite, or -1 when it is a variable.
int resolveProperty(const Program& program, const Sprite& sprite, int value);

/// `sprite` may be `hitTile`. Gives a blank Datum for -1.
Datum readSpriteValue(const Context& context, int sprite, int value);
/// The same, and quicker, for a scalar.
double readSpriteNumber(const Context& context, int sprite, int value);
/// Where a sprite keeps a variable. The value must not mean a property.
Datum& spriteVariable(const Program& program, World& world, int sprite, int value);

} // namespace brickloop
