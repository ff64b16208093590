#include "gamecore/catalog/Entries.h"
#include "gamecore/sim/Targets.h"

namespace brickloop {

namespace {

/// Null for no sprite.
const Sprite* spriteOf(const Context& context, double handle)
{
    return handle >= 0 ? &context.world.sprites[static_cast<std::size_t>(handle)] : nullptr;
}

double countSprites(const Context& context, Arguments arguments)
{
    return context.countOf(static_cast<int>(arguments[0]));
}

double nearestSprite(const Context& context, Arguments arguments)
{
    return Targets{Target::Who::Nearest, static_cast<int>(arguments[0])}.first(context);
}

double angleToSprite(const Context& context, Arguments arguments)
{
    const Sprite* self = spriteOf(context, context.self);
    const Sprite* goal = spriteOf(context, arguments[0]);
    return self && goal ? (goal->position - self->position).angle() : 0;
}

double distanceToSprite(const Context& context, Arguments arguments)
{
    const Sprite* self = spriteOf(context, context.self);
    const Sprite* goal = spriteOf(context, arguments[0]);
    return self && goal ? (goal->position - self->position).length() : limits::magnitude;
}

double isOnScreen(const Context& context, Arguments arguments)
{
    const Sprite* sprite = spriteOf(context, arguments[0]);
    return sprite && context.boundsOf(*sprite).meets(context.viewOf(*sprite));
}

double spriteExists(const Context& context, Arguments arguments)
{
    const Sprite* sprite = spriteOf(context, arguments[0]);
    return sprite && sprite->alive;
}

double spriteIs(const Context& context, Arguments arguments)
{
    const Sprite* sprite = spriteOf(context, arguments[0]);
    return sprite && context.program.selects(static_cast<int>(arguments[1]), sprite->type);
}

double creatorOfSelf(const Context& context, Arguments)
{
    const Sprite* self = spriteOf(context, context.self);
    return self ? context.world.indexOf(self->creator) : -1;
}

} // namespace

void addSpriteFunctions(Catalog& catalog)
{
    const Parameter sprite{"sprite", ValueType::Sprite};
    const Parameter selector{"type or #tag", ValueType::Text, RefKind::Selector};
    catalog.functions.insert(
        catalog.functions.end(),
        {
            {"count", "How many such sprites are alive.", {selector}, ValueType::Number, countSprites},
            {"nearest",
             "The closest such sprite other than self; in a rule with no sprite, the closest to the level's corner.",
             {selector},
             ValueType::Sprite,
             nearestSprite},
            {.name = "creator",
             .help = "The sprite that spawned or shot self.",
             .result = ValueType::Sprite,
             .call = creatorOfSelf,
             .needsSelf = true},
            {.name = "angleTo",
             .help = "The direction from self to a sprite; 0 if there is none.",
             .parameters = {sprite},
             .call = angleToSprite,
             .needsSelf = true},
            {.name = "distanceTo",
             .help = "From self to a sprite, centre to centre; 1,000,000,000 if there is none.",
             .parameters = {sprite},
             .call = distanceToSprite,
             .needsSelf = true},
            {"onScreen", "Whether any of a sprite is in view.", {sprite}, ValueType::Truth, isOnScreen},
            {"exists",
             "Whether there is such a sprite, alive. The values of one that there is not read as 0.",
             {sprite},
             ValueType::Truth,
             spriteExists},
            {"is", "Whether a sprite has that type or tag.", {sprite, selector}, ValueType::Truth, spriteIs},
        });
}

} // namespace brickloop
