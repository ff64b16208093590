#include "editor/document/Selection.h"

#include "editor/document/ListEdits.h"
#include "editor/document/Templates.h"
#include "editor/document/TileLayers.h"
#include "gamecore/model/ItemKinds.h"

namespace brickloop {

namespace {

using Owner = Location::Owner;

int clampedIndex(int index, std::size_t count)
{
    return std::max(0, std::min(index, static_cast<int>(count) - 1));
}

int ownerCount(const Game& game, Owner kind)
{
    int count = 0;
    withItemKind(kind, [&](const auto& items) { count = static_cast<int>((game.*items.list).size()); });
    return count;
}

void fitBlock(Selection& selection, const Game& game)
{
    Location page = selection.rulePage;
    page.index = page.owner == Owner::Type    ? indexByName(game.types, selection.type())
                 : page.owner == Owner::Level ? selection.level
                                              : page.index;
    page.index = std::min(page.index, ownerCount(game, page.owner) - 1);
    page = page.index < 0 ? Location() : page;
    Location& block = selection.block;
    if (std::exchange(selection.rulePage, page) != page || block.index >= ownerCount(game, block.owner))
        block = page;
    block = nearestBlock(game, block);
    block = isBlock(block) ? block : page;
}

bool hasKey(const Storyboard& storyboard, const KeyId& id)
{
    const auto isThen = [&](const auto& item) { return item.time == id.time; };
    return id.track == KeyId::cues ? std::ranges::any_of(storyboard.cues, isThen)
                                   : id.track < std::ssize(storyboard.tracks) &&
                                         std::ranges::any_of(storyboard.tracks[id.track].keys, isThen);
}

Subject tilesetSubject(const Selection& selection)
{
    return selection.terrain >= 0 ? Subject::Terrain : selection.tiles.empty() ? Subject::Tileset : Subject::Tiles;
}

Subject fittingSubject(const Selection& selection)
{
    const Subject wanted = selection.subject;
    const bool isOfTileset = wanted == Subject::Tileset || wanted == Subject::Tiles || wanted == Subject::Terrain;
    switch (selection.workspace) {
    case Workspace::Level:
        if (isOfTileset && !selection.tileset.empty())
            return tilesetSubject(selection);
        if (wanted == Subject::Layer || wanted == Subject::Level ||
            ((wanted == Subject::Type || wanted == Subject::Explosion) && !selection.types.empty()))
            return wanted;
        if (wanted == Subject::Route && selection.route >= 0)
            return wanted;
        return selection.placements.empty() ? Subject::Level : Subject::Placements;
    case Workspace::Drawing:
        if (wanted == Subject::Drawing || (wanted == Subject::Storyboard && selection.storyboard >= 0) ||
            (wanted == Subject::Keys && !selection.keys.empty()))
            return wanted;
        return !selection.parts.empty()    ? Subject::Parts
               : selection.storyboard >= 0 ? Subject::Storyboard
                                           : Subject::Drawing;
    case Workspace::Rules:
        if (isBlock(selection.block))
            return Subject::Block;
        return isCustom(selection.block)               ? Subject::Custom
               : selection.block.owner == Owner::Type  ? Subject::Type
               : selection.block.owner == Owner::Level ? Subject::Level
                                                       : Subject::Game;
    case Workspace::Tiles: return tilesetSubject(selection);
    case Workspace::Sounds: return Subject::Sound;
    case Workspace::Game: break;
    }
    return Subject::Game;
}

} // namespace

void Selection::enter(const Game& game, Workspace wanted)
{
    if (subject == Subject::Placements && wanted != Workspace::Level)
        for (const Layer& each : levelOf(game, *this).layers)
            for (const Placement& placement : each.placements)
                if (placement.id == placements.front())
                    pickType(game, placement.type);
    const SpriteType* chosen = subject == Subject::Type ? game.type(type()) : nullptr;
    if (wanted == Workspace::Drawing && chosen && game.drawing(chosen->drawing) && chosen->drawing != drawing)
        pickDrawing(chosen->drawing);
    // Letting go of the tiles there must not leave a sprite in the brush of a tile layer.
    if (workspace == Workspace::Tiles && wanted == Workspace::Level && !paintsTiles(*this) &&
        hasCells(layerOf(game, *this)))
        pickFirstTile(game, *this, std::string(tileset));
    workspace = wanted;
}

void Selection::pickLevel(int index)
{
    if (index != level)
        placements.clear();
    level = index;
    subject = Subject::Level;
    block = rulePage = {Owner::Level, index};
}

void Selection::pickPlacements(std::vector<int> ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    placements = std::move(ids);
    workspace = Workspace::Level;
    subject = Subject::Placements;
}

void Selection::pickRoute(int index)
{
    subject = Subject::Route;
    placements.clear();
    route = index;
}

void Selection::pickType(const Game& game, const std::string& name)
{
    types = {name};
    tiles.clear();
    terrain = -1;
    subject = Subject::Type;
    block = rulePage = {Owner::Type, indexByName(game.types, name)};
}

void Selection::pickDrawing(const std::string& name, int storyboardIndex)
{
    if (name != drawing)
        parts.clear();
    keys.clear();
    drawing = name;
    storyboard = storyboardIndex;
    workspace = Workspace::Drawing;
    subject = storyboard < 0 ? Subject::Drawing : Subject::Storyboard;
}

void Selection::pickParts(Names names)
{
    parts = std::move(names);
    keys.clear();
    subject = Subject::Parts;
}

void Selection::pickKeys(std::set<KeyId> ids)
{
    keys = std::move(ids);
    subject = Subject::Keys;
}

void Selection::pickBlock(const Location& location)
{
    rulePage = ownerOf(location);
    pickBlockOnPage(location);
}

void Selection::pickBlockOnPage(const Location& location)
{
    block = placeOf(location);
    workspace = Workspace::Rules;
    subject = Subject::Block;
}

void Selection::pickSound(const std::string& name)
{
    sound = name;
    workspace = Workspace::Sounds;
}

void Selection::pickTileset(const std::string& name)
{
    tileset = name;
    pickTiles({});
}

void Selection::pickTiles(std::vector<int> numbers)
{
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    tiles = std::move(numbers);
    terrain = -1;
    subject = tilesetSubject(*this);
}

void Selection::pickTerrain(int index)
{
    tiles.clear();
    terrain = index;
    subject = tilesetSubject(*this);
}

void Selection::goTo(const Game& game, const Location& location)
{
    workspace = Workspace::Game;
    if (location.owner == Owner::Type && location.index < std::ssize(game.types)) {
        pickType(game, game.types[location.index]->name);
        workspace = Workspace::Rules;
    } else if (location.owner == Owner::Level) {
        pickLevel(location.index);
        workspace = Workspace::Level;
        if (location.placement > 0)
            pickPlacements({location.placement});
    } else if (location.owner == Owner::Drawing) {
        pickDrawing(location.name, location.field == "sound" ? 0 : -1);
        if (!location.part.empty())
            pickParts({location.part});
    } else if (location.owner == Owner::Sound) {
        pickSound(location.name);
    } else if (location.owner == Owner::Tileset) {
        pickTileset(location.name);
        workspace = Workspace::Tiles;
    }
    if (isBlock(location) || isCustom(location))
        pickBlock(location);
}

void Selection::fitTo(const Game& game)
{
    level = clampedIndex(level, game.levels.size());
    const Level& shown = levelOf(game, *this);
    layer = clampedIndex(layer, shown.layers.size());
    if (!placements.empty()) {
        std::vector<int> present;
        for (const Layer& each : shown.layers)
            each.placements.forEachOf(placements, [&](const Placement& placement) { present.push_back(placement.id); });
        std::ranges::sort(present);
        placements = std::move(present);
    }
    std::erase_if(types, [&](const std::string& name) { return !game.type(name); });
    // The rule editor shows one type's rules.
    if (workspace == Workspace::Rules && types.size() > 1)
        types.resize(1);
    if (types.empty() && !game.types.empty())
        types = {game.types.front()->name};
    if (!game.drawing(drawing))
        drawing = game.drawings.empty() ? "" : game.drawings.front()->name;
    const Drawing& look = *drawingOf(game, *this);
    storyboard = std::min(storyboard, static_cast<int>(look.storyboards.size()) - 1);
    std::erase_if(parts, [&](const std::string& name) { return !findPart(look.parts, name); });
    std::erase_if(keys, [&](const KeyId& id) { return storyboard < 0 || !hasKey(look.storyboards[storyboard], id); });
    if (indexByName(game.sounds, sound) < 0)
        sound = game.sounds.empty() ? "" : game.sounds.front().name;
    if (!game.tileset(tileset))
        tileset = game.tilesets.empty() ? "" : game.tilesets.front()->name;
    const Tileset& sheet = *tilesetOf(game, *this);
    std::erase_if(tiles, [&](int number) { return !sheet.has(number); });
    terrain = std::min(terrain, static_cast<int>(sheet.terrains.size()) - 1);
    if (workspace == Workspace::Tiles && tileset.empty())
        workspace = Workspace::Level;

    fitBlock(*this, game);
    if (route >= std::ssize(shown.routes))
        route = -1;
    subject = fittingSubject(*this);
    if (subject != Subject::Route)
        route = -1;
}

int layerToPaint(const Level& level)
{
    const auto busiest = std::ranges::max_element(level.layers, {}, [](const Layer& layer) {
        const bool isSprites = layer.kind == Layer::Kind::Sprites;
        return std::tuple(!layer.isShared && layer.kind != Layer::Kind::Hud, isSprites && !layer.placements.empty(),
                          layer.kind != Layer::Kind::Hud, layer.placements.size(), isSprites,
                          layer.cells.chunks().size());
    });
    return static_cast<int>(busiest - level.layers.begin());
}

const Level& levelOf(const Game& game, const Selection& selection)
{
    static const Level none;
    return game.levels.empty() ? none : *game.levels[selection.level];
}

const Layer& layerOf(const Game& game, const Selection& selection)
{
    static const Layer none;
    const Level& level = levelOf(game, selection);
    return level.layers.empty() ? none : level.layers[selection.layer];
}

const Shared<Drawing>& drawingOf(const Game& game, const Selection& selection)
{
    static const Shared<Drawing> none;
    const int index = indexByName(game.drawings, selection.drawing);
    return index < 0 ? none : game.drawings[index];
}

const Shared<Tileset>& tilesetOf(const Game& game, const Selection& selection)
{
    static const Shared<Tileset> none;
    const int index = indexByName(game.tilesets, selection.tileset);
    return index < 0 ? none : game.tilesets[index];
}

const Storyboard* storyboardOf(const Game& game, const Selection& selection)
{
    return selection.storyboard < 0 ? nullptr : &drawingOf(game, selection)->storyboards[selection.storyboard];
}

Level& editLevel(Game& game, Selection& selection)
{
    if (game.levels.empty())
        game.levels.emplace_back(blankLevel(game));
    return game.levels[selection.level].edit();
}

Layer& editLayer(Game& game, Selection& selection)
{
    Level& level = editLevel(game, selection);
    if (level.layers.empty())
        level.layers.push_back({"Sprites"});
    return level.layers[selection.layer];
}

Drawing& editDrawing(Game& game, Selection& selection)
{
    if (!game.drawing(selection.drawing)) {
        selection.drawing = unusedNameIn(game.drawings, "Drawing");
        game.drawings.emplace_back(Drawing{.name = selection.drawing});
    }
    return game.drawings[indexByName(game.drawings, selection.drawing)].edit();
}

Storyboard& editStoryboard(Game& game, Selection& selection)
{
    std::vector<Storyboard>& storyboards = editDrawing(game, selection).storyboards;
    if (selection.storyboard < 0) {
        selection.storyboard = static_cast<int>(storyboards.size());
        storyboards.push_back({unusedNameIn(storyboards, "Storyboard")});
    }
    return storyboards[selection.storyboard];
}

Tileset& editTileset(Game& game, const Selection& selection)
{
    return itemNamed(game.tilesets, selection.tileset).edit();
}

SpriteType& editType(Game& game, const std::string& name)
{
    return itemNamed(game.types, name).edit();
}

void changeTypes(Game& game, Selection& selection, const std::function<void(SpriteType&)>& change)
{
    for (const std::string& name : selection.types)
        change(editType(game, name));
}

} // namespace brickloop
