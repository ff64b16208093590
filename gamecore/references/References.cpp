#include "gamecore/references/References.h"

#include "gamecore/model/Inheritance.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/Walker.h"

#include <set>

namespace brickloop {

namespace {

template <class T> void renameItem(std::vector<T>& items, const std::string& from, const std::string& to)
{
    if (const int index = indexByName(items, from); index >= 0)
        editable(items[index]).name = to;
}

void renameKey(Variables& variables, const std::string& from, const std::string& to)
{
    if (auto entry = variables.extract(from))
        variables[to] = entry.mapped();
}

void editTilesIf(Game& game, const auto& matches, const auto& edit)
{
    for (Shared<Tileset>& tileset : game.tilesets)
        if (std::ranges::any_of(tileset->tiles, [&](const auto& each) { return matches(each.second); }))
            for (auto& [number, tile] : tileset.edit().tiles)
                edit(tile);
}

void renameDeclaration(Game& game, RefKind kind, const std::string& from, const std::string& to)
{
    withItemKind(kind, [&](const auto& items) { renameItem(game.*items.list, from, to); });
    switch (kind) {
    case RefKind::GameVariable: renameKey(game.variables, from, to); break;
    case RefKind::Storyboard:
        for (auto& drawing : game.drawings)
            if (indexByName(drawing->storyboards, from) >= 0)
                renameItem(drawing.edit().storyboards, from, to);
        break;
    case RefKind::SpriteValue:
        for (auto& type : game.types)
            if (type->variables.contains(from))
                renameKey(type.edit().variables, from, to);
        for (auto& custom : game.customBehaviours)
            if (custom->variables.contains(from))
                renameKey(custom.edit().variables, from, to);
        editTilesIf(
            game, [&](const Tile& tile) { return tile.variables.contains(from); },
            [&](Tile& tile) { renameKey(tile.variables, from, to); });
        break;
    case RefKind::Tag:
        for (auto& type : game.types)
            if (contains(type->tags, from))
                std::ranges::replace(type.edit().tags, from, to);
        editTilesIf(
            game, [&](const Tile& tile) { return contains(tile.tags, from); },
            [&](Tile& tile) { std::ranges::replace(tile.tags, from, to); });
        break;
    case RefKind::Terrain:
        for (auto& tileset : game.tilesets)
            if (indexByName(tileset->terrains, from) >= 0)
                renameItem(tileset.edit().terrains, from, to);
        break;
    case RefKind::Layer:
        for (auto& level : game.levels)
            for (std::size_t index = 0; index < level->layers.size(); ++index)
                if (level->layers[index].kind == Layer::Kind::Tiles && level->layers[index].name == from)
                    level.edit().layers[index].name = to;
        break;
    case RefKind::Route:
        for (auto& level : game.levels)
            if (indexByName(level->routes, from) >= 0)
                renameItem(level.edit().routes, from, to);
        break;
    default: break;
    }
}

} // namespace

std::vector<Location> findUses(const Game& game, RefKind kind, const std::string& name)
{
    std::vector<Location> uses;
    Game copy = game;
    walkReferences(copy, [&](RefKind used, const std::string& usedName, const Location& location) {
        if (used == kind && usedName == name && (uses.empty() || uses.back() != location))
            uses.push_back(location);
    });
    return uses;
}

Names knownNames(const Game& game, RefKind kind)
{
    if (!isDeclaredByUse(kind))
        return game.declared(kind);
    std::set<std::string> names;
    Game copy = game;
    walkReferences(copy, [&](RefKind used, const std::string& name, const Location&) {
        if (used == kind)
            names.insert(name);
    });
    return {names.begin(), names.end()};
}

void rename(Game& game, RefKind kind, const std::string& from, const std::string& to)
{
    // Copied, because either may be a name inside the game.
    const std::pair names{from, to};
    renameDeclaration(game, kind, names.first, names.second);
    renameInImports(game, kind, names.first, names.second);
    walkReferences(game, [&](RefKind used, std::string& name, const Location&) {
        if (used == kind && name == names.first)
            name = names.second;
    });
    linkBases(game);
}

void renameLocal(Game& game, const Location& declaration, const std::string& from, const std::string& to)
{
    const std::pair names{from, to};
    const ActionPath& loop = declaration.action;
    const auto isWithin = [&](const Location& at) {
        if (at.owner != declaration.owner || at.index != declaration.index || loop.empty())
            return at.owner == declaration.owner && at.index == declaration.index;
        // The loop's own list is worked out outside it.
        return at.rule == declaration.rule && at.action.size() >= loop.size() &&
               std::equal(loop.begin(), loop.end(), at.action.begin()) &&
               (at.action.size() > loop.size() || at.field == "name");
    };
    // First, because the walk finds the arguments of a recursive call by their old names.
    walkReferences(game, [&](RefKind used, std::string& name, const Location& at) {
        if (used == RefKind::Local && name == names.first && isWithin(at))
            name = names.second;
    });
    if (loop.empty()) {
        const std::string kind = customKind(itemNames(game, declaration.owner).at(declaration.index));
        editBlocks(game, declaration.owner == RefKind::CustomAction ? Role::Action : Role::Behaviour, [&](Block& use) {
            if (auto entry =
                    use.kind == kind ? use.arguments.extract(names.first) : decltype(use.arguments)::node_type())
                use.arguments[names.second] = entry.mapped();
        });
    }
}

void editBlocks(Game& game, Role role, const std::function<void(Block&)>& change)
{
    const auto inActions = [&](std::vector<Block>& actions) {
        if (role == Role::Action)
            forEachAction(actions, [&](Block& action, const ActionPath&) { change(action); });
    };
    const auto inItem = [&]<class T>(T& item) {
        if constexpr (requires { item.actions; })
            inActions(item.actions);
        if constexpr (HasBehaviours<T>)
            if (role == Role::Behaviour)
                std::ranges::for_each(item.behaviours, change);
        if constexpr (HasRules<T>) {
            for (Rule& rule : item.rules) {
                if (role == Role::Trigger)
                    change(rule.trigger);
                inActions(rule.actions);
            }
        }
    };
    inItem(game);
    forEachItemKind([&](const auto& items) {
        for (auto& stored : game.*items.list) {
            auto item = unshared(stored);
            inItem(item);
            if (item != unshared(stored))
                stored = std::move(item);
        }
    });
}

} // namespace brickloop
