#include "gamecore/compile/Counts.h"

#include "gamecore/base/Limits.h"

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
    const auto addRules = [&](const std::vector<Rule>& rules) {
        for (const Rule& rule : rules)
            blocks += 1 + rule.actions.size();
    };

    for (int index = 0; index < std::ssize(game.types); ++index) {
        place = {Location::Owner::Type, index, game.types[index]->name};
        check(game.types[index]->behaviours.size(), limits::behavioursOfAType, "behaviours");
        addRules(game.types[index]->rules);
    }
    for (int index = 0; index < std::ssize(game.levels); ++index) {
        place = {Location::Owner::Level, index, game.levels[index]->name};
        check(game.levels[index]->layers.size(), limits::layers, "layers");
        std::size_t sprites = 0;
        for (const Layer& layer : game.levels[index]->layers)
            sprites += layer.kind == Layer::Kind::Tiles ? 0 : layer.placements.size();
        check(sprites, limits::liveSprites, "sprites in the level");
        addRules(game.levels[index]->rules);
    }
    for (int index = 0; index < std::ssize(game.drawings); ++index) {
        place = {Location::Owner::Drawing, index, game.drawings[index]->name};
        std::size_t parts = 0;
        forEachPart(game.drawings[index]->parts, [&](const Part& part) {
            ++parts;
            check(part.text.size(), limits::textLength, "bytes in a text");
        });
        check(parts, limits::partsOfADrawing, "parts");
        for (const Storyboard& storyboard : game.drawings[index]->storyboards) {
            check(storyboard.tracks.size() + storyboard.cues.size(), limits::tracksAndCues,
                  "tracks and cues in a storyboard");
            for (const Track& track : storyboard.tracks)
                check(track.groups.size(), limits::trackGroups, "groups around a track");
        }
    }

    place = {};
    addRules(game.rules);
    check(blocks, limits::rulesAndActions, "rules and actions");
    check(game.types.size(), limits::itemsOfAKind, "sprite types");
    check(game.drawings.size(), limits::itemsOfAKind, "drawings");
    check(game.images.size(), limits::itemsOfAKind, "images");
    check(game.levels.size(), limits::itemsOfAKind, "levels");
    check(game.sounds.size(), limits::namesOfAKind, "sounds");
    check(game.inputs.size(), limits::inputs, "inputs");
    check(game.variables.size(), limits::namesOfAKind, "game variables");
    check(game.declared(RefKind::Tag).size(), limits::namesOfAKind, "tags");
    check(game.declared(RefKind::SpriteValue).size(), limits::spriteVariables, "sprite variables");
    return faults;
}

} // namespace brickloop
