#include "gamecore/model/Game.h"

#include "gamecore/base/Hash.h"
#include "gamecore/model/ItemKinds.h"

#include <unordered_set>

namespace brickloop {

namespace {

template <class T> const T* findItemByName(const std::vector<Shared<T>>& items, std::string_view name)
{
    const int index = indexByName(items, name);
    return index < 0 ? nullptr : &*items[index];
}

} // namespace

std::string idFromNames(const std::string& title, const Names& levels)
{
    Hash hash;
    hash.add(title + '\n' + join(levels, "\n"));
    return hash.hex();
}

const SpriteType* Game::type(std::string_view name) const
{
    return findItemByName(types, name);
}

const Drawing* Game::drawing(std::string_view name) const
{
    return findItemByName(drawings, name);
}

const Tileset* Game::tileset(std::string_view name) const
{
    return findItemByName(tilesets, name);
}

Rect Game::frameOf(const SpriteType& type) const
{
    if (const Drawing* look = drawing(type.drawing))
        return Rect::around({}, {look->width, look->height});
    const Shape& shape = type.shape;
    if (shape.kind == Shape::Kind::Polygon)
        return shape.outline.bounds();
    return Rect::around({shape.x, shape.y}, shape.kind == Shape::Kind::Circle ? Vec2{2, 2} * shape.radius
                                                                              : Vec2{shape.width, shape.height});
}

int Game::unusedPlacementId() const
{
    int unused = 1;
    for (const Shared<Level>& level : levels)
        unused = std::max(unused, level->unusedPlacementId());
    return unused;
}

Names Game::declared(RefKind kind) const
{
    Names names;
    std::unordered_set<std::string_view> seen;
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second)
            names.push_back(name);
    };
    switch (kind) {
    case RefKind::Side: return {"left", "right", "top", "bottom"};
    case RefKind::Key: return keyNames();
    case RefKind::Level:
        for (const auto& level : levels)
            if (!level->name.empty())
                add(level->name);
        break;
    case RefKind::Tag:
        for (const auto& spriteType : types)
            std::ranges::for_each(spriteType->tags, add);
        for (static const std::string solid(solidTag); const auto& sheet : tilesets) {
            add(solid);
            for (const auto& [number, tile] : sheet->tiles)
                std::ranges::for_each(tile.tags, add);
        }
        break;
    case RefKind::Terrain:
        for (const auto& sheet : tilesets)
            std::ranges::for_each(sheet->terrains, add, &Terrain::name);
        break;
    case RefKind::Layer:
        for (const auto& level : levels)
            for (const Layer& layer : level->layers)
                if (layer.kind == Layer::Kind::Tiles && !layer.name.empty())
                    add(layer.name);
        break;
    case RefKind::Route:
        for (const auto& level : levels)
            std::ranges::for_each(level->routes, add, &Route::name);
        break;
    case RefKind::Selector:
        names = namesOf(types);
        for (const std::string& tag : declared(RefKind::Tag))
            names.push_back("#" + tag);
        break;
    case RefKind::Storyboard:
        for (const auto& look : drawings)
            std::ranges::for_each(look->storyboards, add, &Storyboard::name);
        break;
    case RefKind::GameVariable: std::ranges::for_each(variables, add, &Variables::value_type::first); break;
    case RefKind::SpriteValue:
        forEachSpriteVariables(*this, [&](const Variables& each, const Location&) {
            std::ranges::for_each(each, add, &Variables::value_type::first);
        });
        break;
    default: return itemNames(*this, kind);
    }
    return names;
}

const Schema<Game>& Game::schema()
{
    static const Schema<Game> fields{
        field("title", &Game::title, "Shown on the title screen and the window."),
        field("author", &Game::author, "Who made it."),
        field("description", &Game::description, "A line or two on the title screen: the goal, and how to play."),
        field("cover", &Game::cover, "A drawing for the title screen, which otherwise shows the first level.",
              {.refers = RefKind::Drawing, .optional = true}),
        field("players", &Game::players, "How many can play at once. Each sprite then has a player number.",
              {.min = 1, .max = limits::players}),
        field("viewWidth", &Game::viewWidth, "How much of a level shows at once.",
              {.unit = "px", .min = 16, .max = limits::imageSide}),
        field("viewHeight", &Game::viewHeight, "How much of a level shows at once.",
              {.unit = "px", .min = 16, .max = limits::imageSide}),
        field("scoreVariable", &Game::scoreVariable, "The variable that the high scores keep.",
              {.refers = RefKind::GameVariable, .optional = true}),
        field("transition", &Game::transition, "How one level gives way to the next. Play goes on meanwhile.",
              {.choices = {"cut", "fade", "wipe"}}),
        field("transitionSeconds", &Game::transitionSeconds, "How long that takes.",
              {.unit = "s", .min = 0.1, .max = 3})
            .onlyIf([](const Game& game) { return game.transition != Transition::Cut; }),
        field("hint", &Game::hint,
              "For the autopilot: a number that is higher the nearer a level is to being won. Few games need one.",
              {.yields = ValueType::Number, .optional = true})
            .onlyIf([](const Game& game) { return !game.hint.empty(); }),
        field("id", &Game::id, "What players keep its scores and progress under. Each new game gets its own.")
            .onlyIf([](const Game&) { return false; }),
        field("template", &Game::origin, "The template that it began as, which marking compares it with.")
            .onlyIf([](const Game&) { return false; }),
    };
    return fields;
}

Result<> checkLevelIndex(const Game& game, int index)
{
    if (index < 0 || index >= std::ssize(game.levels))
        return failure("There is no level {}: the game has {}.", index + 1, game.levels.size());
    return {};
}

} // namespace brickloop
