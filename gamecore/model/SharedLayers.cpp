#include "gamecore/model/SharedLayers.h"

namespace brickloop {

namespace {

bool haveAnIdInCommon(const Level& level, const Layer& layer)
{
    std::vector<int> ids;
    for (const Placement& placement : layer.placements)
        ids.push_back(placement.id);
    std::ranges::sort(ids);
    bool isFound = false;
    for (const Layer& other : level.layers)
        other.placements.forEachOf(ids, [&](const Placement&) { isFound = true; });
    return isFound;
}

} // namespace

std::vector<const Layer*> sharedLayers(const Game& game)
{
    std::vector<const Layer*> layers;
    std::set<std::string_view> seen;
    for (const Shared<Level>& level : game.levels)
        for (const Layer& layer : level->layers)
            if (layer.isShared && seen.insert(layer.name).second)
                layers.push_back(&layer);
    return layers;
}

const Layer* findSharedLayer(const Game& game, std::string_view name)
{
    for (const Shared<Level>& level : game.levels)
        if (const int index = indexOfSharedLayer(*level, name); index >= 0)
            return &level->layers[index];
    return nullptr;
}

int indexOfSharedLayer(const Level& level, std::string_view name)
{
    const auto found =
        std::ranges::find_if(level.layers, [&](const Layer& layer) { return layer.isShared && layer.name == name; });
    return found == level.layers.end() ? -1 : static_cast<int>(found - level.layers.begin());
}

int levelsSharing(const Game& game, std::string_view name)
{
    return static_cast<int>(std::ranges::count_if(
        game.levels, [&](const Shared<Level>& level) { return indexOfSharedLayer(*level, name) >= 0; }));
}

void propagateSharedLayers(Game& game, int level)
{
    if (level < 0 || level >= std::ssize(game.levels))
        return;
    const Shared<Level> source = game.levels[level];
    for (const Layer& layer : source->layers) {
        if (!layer.isShared)
            continue;
        for (Shared<Level>& other : game.levels) {
            const int index = indexOfSharedLayer(*other, layer.name);
            if (index < 0 || other->layers[index] == layer)
                continue;
            Layer& copy = other.edit().layers[index];
            copy.handle = std::exchange(copy, layer).handle;
        }
    }
}

void insertSharedLayer(Game& game, int level, int index, const Layer& layer)
{
    const Layer* const known = findSharedLayer(game, layer.name);
    Layer inserted = known ? *known : layer;
    inserted.handle = {};
    if (haveAnIdInCommon(*game.levels[level], inserted)) {
        int id = game.unusedPlacementId();
        inserted.placements.editIf([](const Placement&) { return true; },
                                   [&](Placement& placement) { placement.id = id++; });
    }
    const bool isChanged = known && inserted != *known;
    std::vector<Layer>& layers = game.levels[level].edit().layers;
    layers.insert(layers.begin() + index, std::move(inserted));
    if (isChanged)
        propagateSharedLayers(game, level);
}

void editLayersIf(Game& game, const std::function<bool(const Layer&)>& matches, const std::function<void(Layer&)>& edit)
{
    std::set<std::string> seen;
    for (int level = 0; level < std::ssize(game.levels); ++level) {
        for (std::size_t index = 0; index < game.levels[level]->layers.size(); ++index) {
            const Layer& layer = game.levels[level]->layers[index];
            const bool isShared = layer.isShared;
            if ((isShared && !seen.insert(layer.name).second) || !matches(layer))
                continue;
            edit(game.levels[level].edit().layers[index]);
            if (isShared)
                propagateSharedLayers(game, level);
        }
    }
}

} // namespace brickloop
