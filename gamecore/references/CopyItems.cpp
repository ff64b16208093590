#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Walker.h"

namespace brickloop {

namespace {

/// Copies the item unless `to` has one of that name. Returns whether it did.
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
        const auto isCompatible = [&game, type = variable.type](const std::string& candidate) {
            const auto namesake = game.variables.find(candidate);
            return namesake != game.variables.end() ? namesake->second.type == type
                                                    : !standardCatalog().function(candidate) ||
                                                          findUses(game, RefKind::GameVariable, candidate).empty();
        };
        if (!isCompatible(name))
            rename(incoming, RefKind::GameVariable, name,
                   unusedName(
                       name,
                       [&](const std::string& candidate) {
                           return incoming.variables.contains(candidate) || !isCompatible(candidate);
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

Game extractItems(const Game& source, RefKind kind, const Names& names)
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

std::map<std::string, std::string> copyItemsFrom(Game& game, const Game& source, RefKind kind, const Names& names)
{
    Game incoming = extractItems(source, kind, names);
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
