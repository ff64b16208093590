#include "gamecore/sim/SpriteValues.h"

#include "gamecore/sim/Tiles.h"

namespace brickloop {

namespace {

Vec2 sizeOf(const Context& context, const Sprite& sprite)
{
    const Vec2 size = context.program.types[sprite.type].bounds.size();
    return {size.x * std::abs(sprite.scale.x), size.y * std::abs(sprite.scale.y)};
}

constexpr auto properties = std::to_array<SpriteProperty>({
    {"x", translatable("Its centre, from the left."), [](const Context&, const Sprite& s) { return s.position.x; },
     [](Sprite& s, double value) { s.position.x = s.previousPosition.x = value; }},
    {"y", translatable("Its centre, from the top."), [](const Context&, const Sprite& s) { return s.position.y; },
     [](Sprite& s, double value) { s.position.y = s.previousPosition.y = value; }},
    {"rotation", translatable("Where it faces, in degrees clockwise from the right."),
     [](const Context&, const Sprite& s) { return s.rotation; },
     [](Sprite& s, double value) { s.rotation = wrapDegrees(value); }},
    {"direction", translatable("Where it moves, in degrees clockwise from the right."),
     [](const Context&, const Sprite& s) { return s.heading.angle(); },
     [](Sprite& s, double value) { s.heading = Vec2::fromAngle(value); }},
    {"speed", translatable("In pixels a second."), [](const Context&, const Sprite& s) { return s.speed; },
     [](Sprite& s, double value) { s.setSpeed(value); }},
    {"vx", translatable("Its speed to the right."), [](const Context&, const Sprite& s) { return s.velocity().x; },
     [](Sprite& s, double value) { s.setVelocity({value, s.velocity().y}); }},
    {"vy", translatable("Its speed downwards."), [](const Context&, const Sprite& s) { return s.velocity().y; },
     [](Sprite& s, double value) { s.setVelocity({s.velocity().x, value}); }},
    {"scaleX", translatable("1 is its type's own width."), [](const Context&, const Sprite& s) { return s.scale.x; },
     [](Sprite& s, double value) { s.scale.x = value; }},
    {"scaleY", translatable("1 is its type's own height."), [](const Context&, const Sprite& s) { return s.scale.y; },
     [](Sprite& s, double value) { s.scale.y = value; }},
    {"opacity", translatable("0 is invisible and 1 solid."), [](const Context&, const Sprite& s) { return s.opacity; },
     [](Sprite& s, double value) { s.opacity = std::clamp(value, 0.0, 1.0); }},
    {"width", translatable("Of its shape, scaled."), [](const Context& c, const Sprite& s) { return sizeOf(c, s).x; },
     nullptr},
    {"height", translatable("Of its shape, scaled."), [](const Context& c, const Sprite& s) { return sizeOf(c, s).y; },
     nullptr},
    {"age", translatable("Seconds since it was created."),
     [](const Context& c, const Sprite& s) { return c.world.time - s.born; }, nullptr},
    {"player", translatable("Whose input it obeys, from 1 to 4. What it spawns has the same."),
     [](const Context&, const Sprite& s) -> double { return s.player; },
     [](Sprite& s, double value) { s.player = static_cast<int>(std::clamp<double>(value, 1, limits::players)); }},
});
static_assert(properties.size() == property::count && properties[property::x].name == "x" &&
              properties[property::y].name == "y" && properties[property::rotation].name == "rotation" &&
              properties[property::direction].name == "direction" && properties[property::vx].name == "vx" &&
              properties[property::vy].name == "vy" && properties[property::scaleX].name == "scaleX" &&
              properties[property::scaleY].name == "scaleY" && properties[property::opacity].name == "opacity" &&
              properties[property::width].name == "width" && properties[property::height].name == "height");

const Datum& heldVariable(const Context& context, int sprite, int value)
{
    static const Datum blank;
    const Sprite& holder = context.world.sprites[sprite];
    if (const int slot = context.program.types[holder.type].slotOf[value - property::count]; slot >= 0)
        return context.world.slot(sprite, slot);
    const auto found = context.world.undeclared.find({holder.id, value - property::count});
    return found == context.world.undeclared.end() ? blank : found->second;
}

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

int spriteValueNumber(const Program& program, std::string_view name)
{
    const int variable = indexByName(program.spriteVariables, name);
    return variable >= 0 ? property::count + variable : indexOf(spritePropertyNames(), name);
}

ValueType spriteValueType(const Program& program, int value)
{
    return value < property::count ? ValueType::Number : program.spriteVariables[value - property::count].type;
}

int resolveProperty(const Program& program, const Sprite& sprite, int value)
{
    if (value < property::count)
        return value;
    const int variable = value - property::count;
    return program.types[sprite.type].slotOf[variable] < 0 ? program.spriteVariables[variable].shadowedProperty : -1;
}

double readSpriteNumber(const Context& context, int sprite, int value)
{
    if (sprite < 0)
        return sprite == hitTile ? Tiles(context).valueOf(context.tile, value).number() : 0;
    const Sprite& holder = context.world.sprites[sprite];
    const int meant = resolveProperty(context.program, holder, value);
    return meant >= 0 ? properties[meant].get(context, holder) : heldVariable(context, sprite, value).number();
}

Datum readSpriteValue(const Context& context, int sprite, int value)
{
    if (sprite == hitTile)
        return Tiles(context).valueOf(context.tile, value);
    if (sprite < 0 || isScalar(spriteValueType(context.program, value)))
        return readSpriteNumber(context, sprite, value);
    return heldVariable(context, sprite, value);
}

Datum& spriteVariable(const Program& program, World& world, int sprite, int value)
{
    const Sprite& holder = world.sprites[sprite];
    const int slot = program.types[holder.type].slotOf[value - property::count];
    return slot >= 0 ? world.slot(sprite, slot) : world.undeclared[{holder.id, value - property::count}];
}

} // namespace brickloop
