#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

namespace {

Vec2 sizeOf(const Context& context, const Sprite& sprite)
{
    const Vec2 size = context.program.types[sprite.type].bounds.size();
    return {size.x * std::abs(sprite.scale.x), size.y * std::abs(sprite.scale.y)};
}

constexpr auto properties = std::to_array<SpriteProperty>({
    {"x", "Its centre, from the left.", [](const Context&, const Sprite& s) { return s.position.x; },
     [](Sprite& s, double value) { s.position.x = s.previousPosition.x = value; }},
    {"y", "Its centre, from the top.", [](const Context&, const Sprite& s) { return s.position.y; },
     [](Sprite& s, double value) { s.position.y = s.previousPosition.y = value; }},
    {"rotation", "Where it faces, in degrees clockwise from the right.",
     [](const Context&, const Sprite& s) { return s.rotation; },
     [](Sprite& s, double value) { s.rotation = wrapDegrees(value); }},
    {"direction", "Where it moves, in degrees clockwise from the right.",
     [](const Context&, const Sprite& s) { return s.heading.angle(); },
     [](Sprite& s, double value) { s.heading = Vec2::fromAngle(value); }},
    {"speed", "In pixels a second.", [](const Context&, const Sprite& s) { return s.speed; },
     [](Sprite& s, double value) { s.setSpeed(value); }},
    {"vx", "Its speed to the right.", [](const Context&, const Sprite& s) { return s.velocity().x; },
     [](Sprite& s, double value) { s.setVelocity({value, s.velocity().y}); }},
    {"vy", "Its speed downwards.", [](const Context&, const Sprite& s) { return s.velocity().y; },
     [](Sprite& s, double value) { s.setVelocity({s.velocity().x, value}); }},
    {"scaleX", "1 is its type's own width.", [](const Context&, const Sprite& s) { return s.scale.x; },
     [](Sprite& s, double value) { s.scale.x = value; }},
    {"scaleY", "1 is its type's own height.", [](const Context&, const Sprite& s) { return s.scale.y; },
     [](Sprite& s, double value) { s.scale.y = value; }},
    {"opacity", "0 is invisible and 1 solid.", [](const Context&, const Sprite& s) { return s.opacity; },
     [](Sprite& s, double value) { s.opacity = std::clamp(value, 0.0, 1.0); }},
    {"width", "Of its shape, scaled.", [](const Context& c, const Sprite& s) { return sizeOf(c, s).x; }, nullptr},
    {"height", "Of its shape, scaled.", [](const Context& c, const Sprite& s) { return sizeOf(c, s).y; }, nullptr},
    {"age", "Seconds since it was created.", [](const Context& c, const Sprite& s) { return c.world.time - s.born; },
     nullptr},
});
constexpr int propertyCount = static_cast<int>(properties.size());

} // namespace

std::span<const SpriteProperty> spriteProperties()
{
    return properties;
}

Names spritePropertyNames()
{
    Names names;
    for (const SpriteProperty& property : properties)
        names.emplace_back(property.name);
    return names;
}

double readSpriteValue(const Context& context, int sprite, int value)
{
    if (sprite < 0)
        return 0;
    return value < propertyCount ? properties[value].get(context, context.world.sprites[sprite])
                                 : context.world.slot(sprite, value - propertyCount);
}

void writeSpriteValue(World& world, int sprite, int value, double number)
{
    if (!std::isfinite(number))
        throw Fault("A variable grew too large.");
    if (value < propertyCount)
        properties[value].set(world.sprites[sprite], bounded(number));
    else
        world.slot(sprite, value - propertyCount) = number;
}

} // namespace brickloop
