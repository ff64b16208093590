#include "gamecore/compile/Counts.h"

#include "gamecore/base/Limits.h"
#include "gamecore/model/ItemKinds.h"

#include <fmt/format.h>

namespace brickloop {

Diagnostics checkCounts(const Game& game)
{
    Diagnostics faults;
    Location place;
    const auto check = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count > most && faults.size() < limits::faultsListed)
            faults.push_back(
                {place, fmt::format("There are {} {}; the limit is {}. Remove {}.", count, what, most, count - most)});
    };
    std::size_t blocks = 0;
    const auto addActions = [&](const std::vector<Block>& actions) {
        forEachAction(actions, [&](const Block&, const ActionPath&) { ++blocks; });
    };
    const auto addRules = [&](const std::vector<Rule>& rules) {
        blocks += rules.size();
        for (const Rule& rule : rules)
            addActions(rule.actions);
    };

    forEachItem(game, [&](const HasRules auto& owner, const Location&) { addRules(owner.rules); });
    forEachItem(game, [&](const CustomAction& custom, const Location&) { addActions(custom.actions); });
    forEachItem(game, [&](const HasBehaviours auto& owner, const Location& where) {
        place = where;
        check(owner.behaviours.size(), limits::behavioursOfAType, "behaviours");
    });
    forEachItem(game, [&](const HasParameters auto& owner, const Location& where) {
        place = where;
        check(owner.parameters.size(), limits::parameters, "parameters");
    });
    for (int index = 0; index < std::ssize(game.levels); ++index) {
        place = {Location::Owner::Level, index, game.levels[index]->name};
        check(game.levels[index]->layers.size(), limits::layers, "layers");
        check(game.levels[index]->routes.size(), limits::routesOfALevel, "routes");
        std::size_t sprites = 0;
        for (const Layer& layer : game.levels[index]->layers)
            sprites += layer.kind == Layer::Kind::Tiles ? 0 : layer.placements.size();
        check(sprites, limits::liveSprites, "sprites in the level");
    }
    for (int index = 0; index < std::ssize(game.drawings); ++index) {
        place = {Location::Owner::Drawing, index, game.drawings[index]->name};
        std::size_t parts = 0;
        forEachPart(game.drawings[index]->parts, [&](const Part& part) {
            ++parts;
            check(part.text.size(), limits::textLength, "bytes in a text");
        });
        check(parts, limits::partsOfADrawing, "parts");
        check(game.drawings[index]->storyboards.size(), limits::itemsOfAKind, "storyboards");
        for (const Storyboard& storyboard : game.drawings[index]->storyboards) {
            check(storyboard.tracks.size() + storyboard.cues.size(), limits::tracksAndCues,
                  "tracks and cues in a storyboard");
            for (const Track& track : storyboard.tracks)
                check(track.groups.size(), limits::trackGroups, "groups around a track");
        }
    }

    std::size_t describedTiles = 0;
    forEachItem(game, [&](const Tileset& tileset, const Location& where) {
        place = where;
        check(tileset.image.empty() ? 0 : std::size_t{1} * tileset.columns * tileset.rows, TileRef::mostTiles,
              "tiles in the sheet");
        check(tileset.terrains.size(), TileRef::mostTerrains, "terrains");
        int highest = tileset.tiles.empty() ? -1 : tileset.tiles.rbegin()->first;
        for (const Terrain& terrain : tileset.terrains)
            highest = std::max(highest, terrain.tiles.empty() ? -1 : terrain.tiles.rbegin()->first);
        describedTiles += highest + 1;
        for (const auto& [number, tile] : tileset.tiles)
            check(tile.frames.size(), limits::tileFrames, "frames in a tile's animation");
    });
    place = {};
    check(describedTiles, limits::describedTiles, "tiles in all tilesets, up to the last in each that has settings");
    addRules(game.rules);
    check(blocks, limits::rulesAndActions, "rules and actions");
    forEachItemKind([&](const auto& items) { check((game.*items.list).size(), items.most, pluralNoun(items.kind)); });
    check(game.variables.size(), limits::namesOfAKind, "game variables");
    check(game.declared(RefKind::Tag).size(), limits::namesOfAKind, "tags");
    check(game.declared(RefKind::SpriteValue).size(), limits::spriteVariables, "sprite variables");
    return faults;
}

} // namespace brickloop
