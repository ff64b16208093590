#include "gamecore/compile/Counts.h"

#include "gamecore/base/Limits.h"
#include "gamecore/model/ItemKinds.h"

namespace brickloop {

Diagnostics checkCounts(const Game& game)
{
    Diagnostics faults;
    Location place;
    const auto report = [&](std::size_t count, std::size_t most, const std::string& what) {
        if (faults.size() < limits::faultsListed)
            faults.push_back(
                {place, localized("There are {} {}; the limit is {}. Remove {}.", count, what, most, count - most)});
    };
    const auto check = [&](std::size_t count, std::size_t most, const char* what) {
        if (count > most)
            report(count, most, localized(what));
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
        check(owner.behaviours.size(), limits::behavioursOfAType, translatable("behaviours"));
    });
    forEachItem(game, [&](const HasParameters auto& owner, const Location& where) {
        place = where;
        check(owner.parameters.size(), limits::parameters, translatable("parameters"));
    });
    forEachItem(game, [&](const Level& level, const Location& where) {
        place = where;
        check(level.layers.size(), limits::layers, translatable("layers"));
        check(level.routes.size(), limits::routesOfALevel, translatable("routes"));
        std::size_t sprites = 0;
        for (const Layer& layer : level.layers)
            sprites += layer.kind == Layer::Kind::Tiles ? 0 : layer.placements.size();
        check(sprites, limits::liveSprites, translatable("sprites in the level"));
    });
    forEachItem(game, [&](const Drawing& drawing, const Location& where) {
        place = where;
        std::size_t parts = 0;
        forEachPart(drawing.parts, [&](const Part& part) {
            ++parts;
            check(part.text.size(), limits::textLength, translatable("bytes in a text"));
        });
        check(parts, limits::partsOfADrawing, translatable("parts"));
        check(drawing.storyboards.size(), limits::itemsOfAKind, translatable("storyboards"));
        for (const Storyboard& storyboard : drawing.storyboards) {
            check(storyboard.tracks.size() + storyboard.cues.size(), limits::tracksAndCues,
                  translatable("tracks and cues in a storyboard"));
            for (const Track& track : storyboard.tracks)
                check(track.groups.size(), limits::trackGroups, translatable("groups around a track"));
        }
    });

    std::size_t describedTiles = 0;
    forEachItem(game, [&](const Tileset& tileset, const Location& where) {
        place = where;
        check(tileset.image.empty() ? 0 : std::size_t{1} * tileset.columns * tileset.rows, TileRef::mostTiles,
              translatable("tiles in the sheet"));
        check(tileset.terrains.size(), TileRef::mostTerrains, translatable("terrains"));
        int highest = tileset.tiles.empty() ? -1 : tileset.tiles.rbegin()->first;
        for (const Terrain& terrain : tileset.terrains)
            highest = std::max(highest, terrain.tiles.empty() ? -1 : terrain.tiles.rbegin()->first);
        describedTiles += highest + 1;
        for (const auto& [number, tile] : tileset.tiles)
            check(tile.frames.size(), limits::tileFrames, translatable("frames in a tile's animation"));
    });
    place = {};
    check(describedTiles, limits::describedTiles,
          translatable("tiles in all tilesets, up to the last in each that has settings"));
    addRules(game.rules);
    check(blocks, limits::rulesAndActions, translatable("rules and actions"));
    forEachItemKind([&](const auto& items) {
        if (const std::size_t count = (game.*items.list).size(); count > static_cast<std::size_t>(items.most))
            report(count, items.most, pluralNoun(items.kind));
    });
    check(game.variables.size(), limits::namesOfAKind, translatable("game variables"));
    check(game.declared(RefKind::Tag).size(), limits::namesOfAKind, translatable("tags"));
    check(game.declared(RefKind::SpriteValue).size(), limits::spriteVariables, translatable("sprite variables"));
    return faults;
}

} // namespace brickloop
