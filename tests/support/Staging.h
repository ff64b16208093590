#pragma once

#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// Replaces the placements of the first level's first sprite layer that has any.
inline Game staged(Game game, const std::vector<Placement>& placements)
{
    Level& level = game.levels.front().edit();
    Layer& layer = *std::ranges::find_if(
        level.layers, [](const Layer& each) { return each.kind == Layer::Kind::Sprites && !each.placements.empty(); });
    layer.placements = {};
    for (Placement placement : placements) {
        placement.id = level.unusedPlacementId();
        layer.placements.append(placement);
    }
    return game;
}

/// The game without its rules for some triggers, such as "level-start".
inline Game withoutGameRules(Game game, const Names& triggers)
{
    std::erase_if(game.rules, [&](const Rule& rule) { return contains(triggers, rule.trigger.kind); });
    return game;
}

/// The values that a game variable takes during the stored replay "win".
inline std::vector<double> valuesDuringWin(const Game& game, const std::string& variable)
{
    const Shared<Replay> replay = must(findReplay(game, "win"));
    Play play(game, replay->start);
    std::vector<double> values{play.variable(variable)};
    for (ReplayReader reader(game, *replay); !reader.atEnd();) {
        play.run(1, reader.next());
        if (play.variable(variable) != values.back())
            values.push_back(play.variable(variable));
    }
    return values;
}

} // namespace brickloop
