#include "gamecore/references/References.h"

#include "gamecore/references/Walker.h"

#include <set>

namespace brickloop {

namespace {

template <class T> T& editable(T& item)
{
    return item;
}
template <class T> T& editable(Shared<T>& item)
{
    return item.edit();
}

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

void renameDeclaration(Game& game, RefKind kind, const std::string& from, const std::string& to)
{
    switch (kind) {
    case RefKind::Type: renameItem(game.types, from, to); break;
    case RefKind::Drawing: renameItem(game.drawings, from, to); break;
    case RefKind::Image: renameItem(game.images, from, to); break;
    case RefKind::Sound: renameItem(game.sounds, from, to); break;
    case RefKind::Level: renameItem(game.levels, from, to); break;
    case RefKind::Input: renameItem(game.inputs, from, to); break;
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
        break;
    case RefKind::Tag:
        for (auto& type : game.types)
            if (contains(type->tags, from))
                std::ranges::replace(type.edit().tags, from, to);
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
    switch (kind) {
    case RefKind::Type: return copyItem(to.types, from.types, name);
    case RefKind::Drawing: return copyItem(to.drawings, from.drawings, name);
    case RefKind::Image: return copyItem(to.images, from.images, name);
    case RefKind::Sound: return copyItem(to.sounds, from.sounds, name);
    case RefKind::Input: return copyItem(to.inputs, from.inputs, name);
    case RefKind::GameVariable:
        return from.variables.contains(name) && to.variables.emplace(name, from.variables.at(name)).second;
    default: return false;
    }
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
    renameClashes(game, incoming, &Game::images, RefKind::Image);
    renameClashes(game, incoming, &Game::sounds, RefKind::Sound);
    renameClashes(game, incoming, &Game::drawings, RefKind::Drawing);
    // Renaming one type makes those that use it differ in turn.
    while (renameClashes(game, incoming, &Game::types, RefKind::Type)) {
    }
    addMissing(game.images, incoming.images);
    addMissing(game.sounds, incoming.sounds);
    addMissing(game.drawings, incoming.drawings);
    addMissing(game.types, incoming.types);
    addMissing(game.inputs, incoming.inputs);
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
    if (kind != RefKind::Timer && kind != RefKind::Message)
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
    walkReferences(game, [&](RefKind used, std::string& name, const Location&) {
        if (used == kind && name == names.first)
            name = names.second;
    });
}

Game excerpt(const Game& source, const Names& types, const Names& drawings)
{
    Game part;
    for (const std::string& name : types)
        copyItem(part.types, source.types, name);
    for (const std::string& name : drawings)
        copyItem(part.drawings, source.drawings, name);
    for (bool hasGrown = true; hasGrown;) {
        hasGrown = false;
        Game copy = part;
        walkReferences(copy, [&](RefKind kind, const std::string& name, const Location&) {
            hasGrown = copyDeclaration(part, source, kind, name) || hasGrown;
        });
    }
    return part;
}

std::map<std::string, std::string> bringTypes(Game& game, const Game& source, const Names& types)
{
    Game incoming = excerpt(source, types);
    const Names before = namesOf(incoming.types);
    merge(game, incoming);
    std::map<std::string, std::string> names;
    for (const std::string& name : types) {
        const int index = indexOf(before, name);
        names[name] = index < 0 ? name : incoming.types[index]->name;
    }
    return names;
}

std::string bringDrawing(Game& game, const Game& source, const std::string& drawing)
{
    Game incoming = excerpt(source, {}, {drawing});
    merge(game, incoming);
    return incoming.drawings.empty() ? drawing : incoming.drawings.front()->name;
}

} // namespace brickloop
