#include "editor/import/common/Kit.h"

#include "gamecore/model/ItemKinds.h"
#include "gamecore/model/SharedLayers.h"

namespace brickloop {

namespace {

void addAbsentItems(Game& game, const Game& kit)
{
    const auto addAbsent = [](auto& items, const auto& offered) {
        for (const auto& item : offered)
            if (indexByName(items, unshared(item).name) < 0)
                items.push_back(item);
    };
    // A kit's game rules are each for one of its own tags, so they leave the game's other levels alone.
    if (std::ranges::none_of(game.rules, [&](const Rule& rule) {
            return std::ranges::count(kit.rules, rule.subject, &Rule::subject) > 0;
        }))
        game.rules.insert(game.rules.end(), kit.rules.begin(), kit.rules.end());
    forEachItemKind([&](const auto& items) {
        if (items.onPaste != OnPaste::StaysBehind)
            addAbsent(game.*items.list, kit.*items.list);
    });
    game.variables.insert(kit.variables.begin(), kit.variables.end());
}

Level onSharedLayers(Game& game, const Level& pattern)
{
    const int index = static_cast<int>(game.levels.size());
    game.levels.emplace_back(pattern).edit().layers.clear();
    for (const Layer& layer : pattern.layers) {
        if (layer.isShared)
            insertSharedLayer(game, index, static_cast<int>(game.levels[index]->layers.size()), layer);
        else
            game.levels[index].edit().layers.push_back(layer);
    }
    Level level = *game.levels.back();
    game.levels.pop_back();
    return level;
}

} // namespace

Result<Level> addKit(Game& game, const Game& kit, const std::string& title)
{
    for (const auto& [name, variable] : kit.variables)
        if (const auto own = game.variables.find(name);
            own != game.variables.end() && own->second.type != variable.type)
            return failure(
                "These levels need the game variable “{}” to be {}. Rename the game's own, and import again.", name,
                describe(variable.type));
    if (game.levels.empty()) {
        game.title = title;
        game.description = kit.description;
        game.scoreVariable = kit.scoreVariable;
    }
    addAbsentItems(game, kit);
    return onSharedLayers(game, *kit.levels.front());
}

} // namespace brickloop
