#include "gamecore/references/Unused.h"

#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/UseGraph.h"
#include "gamecore/references/Walker.h"

namespace brickloop {

namespace {

/// Every name that the game refers to, or that one of its expressions might compute.
NamedItems namedIn(Game game)
{
    NamedItems named;
    for (const Uses uses : {Uses::Written, Uses::Needed})
        walkReferences(
            game, [&](RefKind kind, const std::string& name, const Location&) { named.emplace(kind, name); }, uses);
    return named;
}

template <class T, class IsGone> void removeItemsIf(std::vector<T>& items, RefKind kind, const IsGone& isGone)
{
    std::erase_if(items, [&](const T& item) { return isGone(NamedItem(kind, unshared(item).name)); });
}

/// Removes the rules for which `isGone(rule)` holds, given what the graph of this same game says of each.
template <class IsGone> void removeRulesIf(Game& game, const UseGraph& graph, const IsGone& isGone)
{
    const auto kept = [&](const std::vector<Rule>& rules, Location::Owner owner, int index) {
        std::vector<Rule> rest;
        for (int number = 0; number < std::ssize(rules); ++number)
            if (!isGone(graph.rule(owner, index, number)))
                rest.push_back(rules[number]);
        return rest;
    };
    const auto prune = [&](auto& owners, Location::Owner owner) {
        for (int index = 0; index < std::ssize(owners); ++index)
            if (std::vector<Rule> rest = kept(owners[index]->rules, owner, index);
                rest.size() < owners[index]->rules.size())
                owners[index].edit().rules = std::move(rest);
    };
    game.rules = kept(game.rules, Location::Owner::Game, -1);
    prune(game.types, Location::Owner::Type);
    prune(game.levels, Location::Owner::Level);
}

void restoreTileDeclarations(Game& game, const Game& whole, NamedItems& missing)
{
    for (const Shared<Tileset>& tileset : whole.tilesets) {
        Tileset bare{.name = tileset->name};
        const bool isNeeded = missing.erase({RefKind::Tag, std::string(solidTag)}) > 0;
        Tile all;
        for (const auto& [number, tile] : tileset->tiles) {
            std::ranges::copy_if(tile.tags, std::back_inserter(all.tags),
                                 [&](const std::string& tag) { return missing.erase({RefKind::Tag, tag}) > 0; });
            for (const auto& variable : tile.variables)
                if (missing.erase({RefKind::SpriteValue, variable.first}) > 0)
                    all.variables.insert(variable);
        }
        bare.setTile(0, all);
        for (const Terrain& terrain : tileset->terrains)
            if (missing.erase({RefKind::Terrain, terrain.name}) > 0)
                bare.terrains.push_back({terrain.name});
        if (isNeeded || !bare.tiles.empty() || !bare.terrains.empty())
            game.tilesets.emplace_back(std::move(bare));
    }
    for (const std::string& name : whole.declared(RefKind::Layer))
        if (missing.erase({RefKind::Layer, name}) > 0 && !game.levels.empty())
            game.levels.front().edit().layers.push_back(
                {.name = name, .kind = Layer::Kind::Tiles, .collision = Layer::Collision::None});
}

/// Adds bare declarations for the removed names that the remaining rules still use, so that the game compiles.
void restoreNamedDeclarations(Game& game, const Game& whole)
{
    NamedItems missing = namedIn(game);
    for (const RefKind kind : {RefKind::Type, RefKind::Tag, RefKind::SpriteValue, RefKind::Storyboard, RefKind::Terrain,
                               RefKind::Layer, RefKind::Route})
        for (const std::string& name : game.declared(kind))
            missing.erase({kind, name});
    for (const Shared<SpriteType>& type : whole.types) {
        std::size_t supplied = missing.erase({RefKind::Type, type->name});
        for (const std::string& tag : type->tags)
            supplied += missing.erase({RefKind::Tag, tag});
        for (const auto& [name, start] : type->variables)
            supplied += missing.erase({RefKind::SpriteValue, name});
        if (supplied == 0)
            continue;
        SpriteType& bare = game.types.emplace_back().edit();
        bare.name = type->name;
        bare.tags = type->tags;
        bare.variables = type->variables;
    }
    for (const Shared<CustomBehaviour>& custom : whole.customBehaviours) {
        CustomBehaviour bare{.name = custom->name};
        for (const auto& variable : custom->variables)
            if (missing.erase({RefKind::SpriteValue, variable.first}) > 0)
                bare.variables.insert(variable);
        if (!bare.variables.empty())
            game.customBehaviours.emplace_back(std::move(bare));
    }
    restoreTileDeclarations(game, whole, missing);
    // The route has no path, so that no follower picks it as the nearest.
    for (const std::string& name : whole.declared(RefKind::Route))
        if (missing.erase({RefKind::Route, name}) > 0 && !game.levels.empty())
            game.levels.front().edit().routes.push_back({name});
    for (const Shared<Drawing>& drawing : whole.drawings) {
        Drawing bare{.name = drawing->name};
        for (const Storyboard& storyboard : drawing->storyboards)
            if (missing.erase({RefKind::Storyboard, storyboard.name}) > 0)
                bare.storyboards.push_back({storyboard.name});
        if (!bare.storyboards.empty())
            game.drawings.emplace_back(std::move(bare));
    }
}

/// Clears `image` in parts that are not images, where it would keep an unused file in the game.
void forgetUnshownImages(Game& game)
{
    const auto namesUnshown = [](const Part& part) { return part.kind != Part::Kind::Image && !part.image.empty(); };
    for (Shared<Drawing>& drawing : game.drawings) {
        bool isFound = false;
        forEachPart(drawing->parts, [&](const Part& part) { isFound = isFound || namesUnshown(part); });
        if (isFound)
            forEachPart(drawing.edit().parts, [&](Part& part) {
                if (namesUnshown(part))
                    part.image.clear();
            });
    }
}

} // namespace

void removeOrphanedArt(Game& game, const Game& before)
{
    const NamedItems namedBefore = namedIn(before);
    NamedItems named = namedIn(game);
    const auto isOrphaned = [&](const NamedItem& item) { return namedBefore.contains(item) && !named.contains(item); };
    removeItemsIf(game.drawings, RefKind::Drawing, isOrphaned);
    named = namedIn(game);
    removeItemsIf(game.images, RefKind::Image, isOrphaned);
}

Names orphanedScenery(const Game& game, const Game& before)
{
    const NamedItems namedBefore = namedIn(before);
    const NamedItems named = namedIn(game);
    Names orphans;
    for (const Shared<SpriteType>& type : game.types)
        if (type->rules.empty() && type->behaviours.empty() && namedBefore.contains({RefKind::Type, type->name}) &&
            !named.contains({RefKind::Type, type->name}) &&
            std::ranges::none_of(type->tags,
                                 [&](const std::string& tag) { return named.contains({RefKind::Tag, tag}); }))
            orphans.push_back(type->name);
    return orphans;
}

void removeUnused(Game& game, const Game& whole)
{
    forgetUnshownImages(game);
    const NamedItems usedByWhole = UseGraph(whole).reached();
    NamedItems spareTypes;
    for (const Shared<SpriteType>& type : game.types)
        if (NamedItem item(RefKind::Type, type->name); !usedByWhole.contains(item))
            spareTypes.insert(std::move(item));
    const UseGraph graph(game);
    const NamedItems kept = graph.reached(spareTypes);
    const auto isUnused = [&](const NamedItem& item) { return !kept.contains(item); };

    const auto isUnusedMedia = [&](const NamedItem& item) {
        return (item.first == RefKind::Image || item.first == RefKind::Sound || item.first == RefKind::Font) &&
               isUnused(item);
    };
    // What no level used is work in progress. It stays, unless it would bring a file along.
    const auto isRemoved = [&](const NamedItem& item) {
        if (item.first == RefKind::Drawing)
            return isUnused(item) &&
                   (usedByWhole.contains(item) || std::ranges::any_of(graph.usesOf(item), isUnusedMedia));
        bool isRemovable = false;
        withItemKind(item.first, [&](const auto& items) { isRemovable = items.onPaste == OnPaste::SameByContent; });
        return isRemovable && isUnused(item);
    };
    removeRulesIf(game, graph, [&](const UseGraph::RuleUses& rule) {
        return std::ranges::any_of(rule.needs, [&](const NamedItem& need) {
            return isUnused(need) && (usedByWhole.contains(need) || std::ranges::any_of(rule.uses, isRemoved));
        });
    });
    forEachItemKind([&](const auto& items) { removeItemsIf(game.*items.list, items.kind, isRemoved); });
    restoreNamedDeclarations(game, whole);
}

} // namespace brickloop
