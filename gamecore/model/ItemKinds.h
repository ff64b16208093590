#pragma once

#include "gamecore/model/Game.h"

#include <tuple>

namespace brickloop {

/// What becomes of an item that something pasted from another game uses.
enum class OnPaste {
    StaysBehind,
    /// It comes along, unless the game has one of that name.
    SameByName,
    /// It comes along, under a new name if a different one has its own.
    SameByContent,
};

/// A list of named things in a game. `Stored` is the item's struct, shared or not.
template <class Stored> struct ItemKind {
    RefKind kind;
    std::vector<Stored> Game::* list;
    /// In game.json.
    const char* key;
    int most;
    OnPaste onPaste;

    /// Items that can be pasted are identified by name.
    constexpr bool needsUniqueNames() const { return onPaste != OnPaste::StaysBehind; }
};

/// Reading, writing, checking, counting, renaming, deleting, finding uses and pasting all go by this table, in the
/// order of the file.
inline constexpr std::tuple itemKinds{
    ItemKind<InputBinding>{RefKind::Input, &Game::inputs, "inputs", limits::inputs, OnPaste::SameByName},
    ItemKind<Image>{RefKind::Image, &Game::images, "images", limits::itemsOfAKind, OnPaste::SameByContent},
    ItemKind<Sound>{RefKind::Sound, &Game::sounds, "sounds", limits::namesOfAKind, OnPaste::SameByContent},
    ItemKind<Font>{RefKind::Font, &Game::fonts, "fonts", limits::fonts, OnPaste::SameByContent},
    ItemKind<Shared<Drawing>>{RefKind::Drawing, &Game::drawings, "drawings", limits::itemsOfAKind,
                              OnPaste::SameByContent},
    ItemKind<Shared<Tileset>>{RefKind::Tileset, &Game::tilesets, "tilesets", limits::namesOfAKind,
                              OnPaste::SameByContent},
    ItemKind<Shared<CustomAction>>{RefKind::CustomAction, &Game::customActions, "actions", limits::namesOfAKind,
                                   OnPaste::SameByContent},
    ItemKind<Shared<CustomBehaviour>>{RefKind::CustomBehaviour, &Game::customBehaviours, "behaviours",
                                      limits::namesOfAKind, OnPaste::SameByContent},
    ItemKind<Shared<SpriteType>>{RefKind::Type, &Game::types, "types", limits::itemsOfAKind, OnPaste::SameByContent},
    ItemKind<Shared<Level>>{RefKind::Level, &Game::levels, "levels", limits::itemsOfAKind, OnPaste::StaysBehind},
    ItemKind<Shared<Replay>>{RefKind::Replay, &Game::replays, "replays", limits::jsonObjects, OnPaste::StaysBehind},
};

template <class Visit> void forEachItemKind(const Visit& visit)
{
    std::apply([&](const auto&... each) { (visit(each), ...); }, itemKinds);
}

/// Visits the table's row for a kind, if it has one.
template <class Visit> void withItemKind(RefKind kind, const Visit& visit)
{
    forEachItemKind([&](const auto& each) {
        if (each.kind == kind)
            visit(each);
    });
}

/// In the list's order, with any repeats and blanks. Empty for a kind that is no item.
inline Names itemNames(const Game& game, RefKind kind)
{
    Names names;
    withItemKind(kind, [&](const auto& items) { names = namesOf(game.*items.list); });
    return names;
}

/// Calls `visit(item, location)` for each item that `visit` accepts. Pick the kinds by its first parameter's type or
/// concept.
template <class Visit> void forEachItem(const Game& game, const Visit& visit)
{
    forEachItemKind([&](const auto& items) {
        const auto& list = game.*items.list;
        if constexpr (requires { visit(unshared(list[0]), Location()); })
            for (int index = 0; index < std::ssize(list); ++index)
                visit(unshared(list[index]), Location{items.kind, index, unshared(list[index]).name});
    });
}

template <class T>
concept HasRules = requires(T item) { item.rules; };
template <class T>
concept HasBehaviours = requires(T item) { item.behaviours; };
template <class T>
concept HasVariables = requires(T item) { item.variables; };
template <class T>
concept HasParameters = requires(T item) { item.parameters; };
template <class T>
concept HasFile = requires(T item) { item.file; };

/// Visits each set of sprite variables that is declared, as `visit(variables, location)`.
template <class Visit> void forEachSpriteVariables(const Game& game, const Visit& visit)
{
    forEachItem(game, [&](const HasVariables auto& owner, const Location& where) { visit(owner.variables, where); });
    forEachItem(game, [&](const Tileset& tileset, const Location& where) {
        for (const auto& [number, tile] : tileset.tiles)
            visit(tile.variables, where);
    });
}

} // namespace brickloop
