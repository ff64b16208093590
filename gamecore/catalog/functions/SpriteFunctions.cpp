#include "gamecore/catalog/Entries.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/Storyboards.h"
#include "gamecore/sim/Targets.h"
#include "gamecore/sim/Tiles.h"

namespace brickloop {

namespace {

/// Null for no sprite.
const Sprite* spriteOf(const Context& context, double handle)
{
    return handle >= 0 ? &context.world.sprites[static_cast<std::size_t>(handle)] : nullptr;
}

/// The operands are a selector and perhaps a condition.
std::vector<int> searchBy(const Operands& operands, Target::Who who = Target::Who::Every)
{
    return searchSprites(operands.context, who, operands.index(0), operands.size() > 1 ? &operands.node(1) : nullptr);
}

int countWithTiles(const Context& context, int selection)
{
    return context.countOf(selection) + Tiles(context).countOf(selection);
}

/// Nothing when either is missing.
std::optional<Vec2> wayTo(const Context& context, double goal)
{
    if (context.self < 0 || goal == -1)
        return std::nullopt;
    return context.positionOf(static_cast<int>(goal)) - context.positionOf(context.self);
}

Datum countSprites(const Operands& operands)
{
    return operands.size() > 1 ? static_cast<double>(searchBy(operands).size())
                               : countWithTiles(operands.context, operands.index(0));
}

template <Target::Who Who, bool TakesLast = false> Datum oneSprite(const Operands& operands)
{
    const std::vector<int> found = searchBy(operands, Who);
    return found.empty() ? -1 : TakesLast ? found.back() : found.front();
}

Datum allSprites(const Operands& operands)
{
    std::vector<Datum> ids;
    for (const int index : searchBy(operands))
        ids.emplace_back(operands.context.world.idOf(index));
    return makeList(operands.context, std::move(ids));
}

Datum typeOfSprite(const Operands& operands)
{
    const Sprite* sprite = spriteOf(operands.context, operands.number(0));
    return sprite ? makeText(operands.context, operands.context.program.game.types[sprite->type]->name) : Datum();
}

double isSelfMoving(const Context& context, Arguments)
{
    constexpr double leastMove = 1e-3;
    const Sprite* self = spriteOf(context, context.self);
    return self && (self->position - self->previousPosition).length() > leastMove;
}

double isSelfPlaying(const Context& context, Arguments arguments)
{
    const Sprite* self = spriteOf(context, context.self);
    const Storyboard* playing = self ? playingStoryboard(context, *self) : nullptr;
    return playing && playing->name == context.program.texts[static_cast<std::size_t>(arguments[0])];
}

double angleToSprite(const Context& context, Arguments arguments)
{
    const std::optional<Vec2> way = wayTo(context, arguments[0]);
    return way ? way->angle() : 0;
}

double distanceToSprite(const Context& context, Arguments arguments)
{
    const std::optional<Vec2> way = wayTo(context, arguments[0]);
    return way ? way->length() : limits::magnitude;
}

double isOnScreen(const Context& context, Arguments arguments)
{
    const Sprite* sprite = spriteOf(context, arguments[0]);
    return sprite && context.boundsOf(*sprite).meets(context.viewOf(*sprite));
}

double spriteExists(const Context& context, Arguments arguments)
{
    if (arguments[0] == hitTile)
        return Tiles(context).at(Tiles(context).layerOf(context.tile), context.positionOf(hitTile)).has_value();
    const Sprite* sprite = spriteOf(context, arguments[0]);
    return sprite && sprite->alive;
}

double spriteIs(const Context& context, Arguments arguments)
{
    if (arguments[0] == hitTile)
        return Tiles(context).selects(static_cast<int>(arguments[1]), context.tile);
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
    const Parameter filter{.name = "condition", .type = ValueType::Truth, .isOptional = true, .isFilter = true};
    const auto search = [&](const char* name, const std::string& help, ValueType result, DatumNative call) {
        return Function{name, help, {selector, filter}, result, nullptr, call};
    };
    catalog.functions.insert(
        catalog.functions.end(),
        {
            search("count",
                   localized("How many such sprites are alive. In the condition, each is it. With none, tiles with the "
                             "tag count too."),
                   ValueType::Number, countSprites),
            search("nearest",
                   localized("The closest such sprite other than self; in a rule with no sprite, the closest to the "
                             "level's corner."),
                   ValueType::Sprite, oneSprite<Target::Who::Nearest>),
            search("oldest", localized("Of such sprites, the one that was created first."), ValueType::Sprite,
                   oneSprite<Target::Who::Every>),
            search("newest", localized("Of such sprites, the one that was created last, as by the action before."),
                   ValueType::Sprite, oneSprite<Target::Who::Every, true>),
            search("every", localized("A list of all such sprites, oldest first."), ValueType::Sprites, allSprites),
            {"nobody", localized("No sprite."), {}, ValueType::Sprite, [](const Context&, Arguments) { return -1.0; }},
            {.name = "creator",
             .help = localized("The sprite that spawned or shot self."),
             .result = ValueType::Sprite,
             .call = creatorOfSelf,
             .needsSelf = true},
            {.name = "angleTo",
             .help = localized("The direction from self to a sprite; 0 if there is none."),
             .parameters = {sprite},
             .call = angleToSprite,
             .needsSelf = true},
            {.name = "distanceTo",
             .help = localized("From self to a sprite, centre to centre; 1,000,000,000 if there is none."),
             .parameters = {sprite},
             .call = distanceToSprite,
             .needsSelf = true},
            {"onScreen", localized("Whether any of a sprite is in view."), {sprite}, ValueType::Truth, isOnScreen},
            {"exists",
             localized("Whether there is such a sprite, alive. The values of one that there is not read as 0."),
             {sprite},
             ValueType::Truth,
             spriteExists},
            {"is", localized("Whether a sprite has that type or tag."), {sprite, selector}, ValueType::Truth, spriteIs},
            {.name = "typeOf",
             .help = localized("The name of a sprite's type."),
             .parameters = {sprite},
             .result = ValueType::Text,
             .datumCall = typeOfSprite,
             .names = RefKind::Type},
            {.name = "moving",
             .help = localized("Whether self has changed its place in this tick's movement."),
             .result = ValueType::Truth,
             .call = isSelfMoving,
             .needsSelf = true},
            {.name = "playing",
             .help = localized("Whether self is playing a storyboard that a rule or a behaviour started."),
             .parameters = {{"storyboard", ValueType::Text, RefKind::Storyboard}},
             .result = ValueType::Truth,
             .call = isSelfPlaying,
             .needsSelf = true},
        });
}

} // namespace brickloop
