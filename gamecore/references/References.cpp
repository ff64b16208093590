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

/// True when it was not there yet.
template <class T> bool copyItem(std::vector<T>& to, const std::vector<T>& from, const std::string& name)
{
    const int index = indexByName(from, name);
    if (index < 0 || indexByName(to, name) >= 0)
        return false;
    to.push_back(from[index]);
    return true;
}

bool copyDeclaration(Game& to, const Game& from, RefKind kind, const std::string& name)
{
    bool isNew = kind == RefKind::GameVariable && from.variables.contains(name) &&
                 to.variables.emplace(name, from.variables.at(name)).second;
    withItemKind(kind, [&](const auto& items) {
        isNew = items.onPaste != OnPaste::StaysBehind && copyItem(to.*items.list, from.*items.list, name);
    });
    for (const Shared<Tileset>& tileset : from.tilesets)
        if (kind == RefKind::Terrain && indexByName(tileset->terrains, name) >= 0)
            isNew = copyItem(to.tilesets, from.tilesets, tileset->name) || isNew;
    return isNew;
}

/// Renames, in `incoming`, each item that differs from its namesake in `game`. True when there was one.
template <class T> bool renameClashes(const Game& game, Game& incoming, std::vector<T> Game::* list, RefKind kind)
{
    bool hasRenamed = false;
    for (std::size_t index = 0; index < (incoming.*list).size(); ++index) {
        T item = (incoming.*list)[index];
        const std::string name = unshared(item).name;
        if (const int namesake = indexByName(game.*list, name); namesake < 0 || (game.*list)[namesake] == item)
            continue;
        // A copy that an earlier paste brought is as good as a free name.
        rename(incoming, kind, name, unusedName(name, [&](const std::string& candidate) {
                   editable(item).name = candidate;
                   const int taken = indexByName(game.*list, candidate);
                   return indexByName(incoming.*list, candidate) >= 0 || (taken >= 0 && (game.*list)[taken] != item);
               }));
        hasRenamed = true;
    }
    return hasRenamed;
}

template <class T> void addMissing(std::vector<T>& to, const std::vector<T>& from)
{
    for (const T& item : from)
        copyItem(to, from, unshared(item).name);
}

/// Leaves `incoming` with the names that its items have in `game`.
void merge(Game& game, Game& incoming)
{
    // A variable that would mean something else in the game comes under a new name.
    for (const auto& [name, variable] : Variables(incoming.variables)) {
        const auto means = [&game, type = variable.type](const std::string& candidate) {
            const auto namesake = game.variables.find(candidate);
            return namesake != game.variables.end() ? namesake->second.type == type
                                                    : !standardCatalog().function(candidate) ||
                                                          findUses(game, RefKind::GameVariable, candidate).empty();
        };
        if (!means(name))
            rename(incoming, RefKind::GameVariable, name,
                   unusedName(
                       name,
                       [&](const std::string& candidate) {
                           return incoming.variables.contains(candidate) || !means(candidate);
                       },
                       ""));
    }
    // Renaming one item makes those that use it differ in turn.
    for (bool hasRenamed = true; std::exchange(hasRenamed, false);)
        forEachItemKind([&](const auto& items) {
            if (items.onPaste == OnPaste::SameByContent && renameClashes(game, incoming, items.list, items.kind))
                hasRenamed = true;
        });
    forEachItemKind([&](const auto& items) {
        if (items.onPaste != OnPaste::StaysBehind)
            addMissing(game.*items.list, incoming.*items.list);
    });
    game.variables.insert(incoming.variables.begin(), incoming.variables.end());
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

Game excerpt(const Game& source, RefKind kind, const Names& names)
{
    Game part;
    for (const std::string& name : names)
        copyDeclaration(part, source, kind, name);
    for (bool hasGrown = true; hasGrown;) {
        hasGrown = false;
        Game copy = part;
        walkReferences(copy, [&](RefKind used, const std::string& name, const Location&) {
            hasGrown = copyDeclaration(part, source, used, name) || hasGrown;
        });
    }
    return part;
}

std::map<std::string, std::string> bringItems(Game& game, const Game& source, RefKind kind, const Names& names)
{
    Game incoming = excerpt(source, kind, names);
    const Names before = itemNames(incoming, kind);
    merge(game, incoming);
    const Names after = itemNames(incoming, kind);

    std::map<std::string, std::string> brought;
    for (const std::string& name : names) {
        const int index = indexOf(before, name);
        brought[name] = index < 0 ? name : after[index];
    }
    return brought;
}

} // namespace brickloop
