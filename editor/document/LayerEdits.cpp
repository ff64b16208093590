#include "editor/document/LayerEdits.h"

#include "editor/document/ListEdits.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

std::string unusedSharedName(const Game& game, const std::string& wanted)
{
    return unusedName(wanted, [&](const std::string& name) { return findSharedLayer(game, name) != nullptr; });
}

bool placesTheSame(const Layer& one, const Layer& other)
{
    return std::ranges::equal(one.placements, other.placements, [](Placement own, const Placement& its) {
        own.id = its.id;
        return own == its;
    });
}

/// Where a layer of `model` goes in `level`: in front of the nearest layer behind it that both have.
int depthAsIn(const Level& model, int index, const Level& level)
{
    if (model.layers[index].kind == Layer::Kind::Hud)
        return static_cast<int>(level.layers.size());
    for (int behind = index - 1; behind >= 0; --behind)
        if (const int found = indexByName(level.layers, model.layers[behind].name); found >= 0)
            return found + 1;
    // With nothing to go by, it covers the level's own ground.
    return static_cast<int>(
        std::ranges::find_if(level.layers, [](const Layer& layer) { return layer.kind != Layer::Kind::Tiles; }) -
        level.layers.begin());
}

} // namespace

void addLayer(Game& game, Selection& selection, Layer::Kind kind, const std::string& name)
{
    std::vector<Layer>& layers = editLevel(game, selection).layers;
    // Tiles are scenery, so they go behind what is being worked on.
    const int place = layers.empty() || kind == Layer::Kind::Hud
                          ? static_cast<int>(layers.size())
                          : selection.layer + (kind == Layer::Kind::Tiles ? 0 : 1);
    layers.insert(layers.begin() + place, {unusedNameIn(layers, name), kind});
    selection.layer = place;
    selection.subject = Subject::Layer;
}

void renameLayer(Game& game, int level, int layer, const std::string& name)
{
    const Layer old = game.levels[level]->layers[layer];
    if (old.kind == Layer::Kind::Tiles && old.name != name && !name.empty() &&
        !findUses(game, RefKind::Layer, old.name).empty()) {
        rename(game, RefKind::Layer, old.name, findSharedLayer(game, old.name) ? unusedSharedName(game, name) : name);
        return;
    }
    if (!old.isShared || old.name == name) {
        game.levels[level].edit().layers[layer].name = name;
        return;
    }
    const std::string unused = unusedSharedName(game, name);
    for (Shared<Level>& each : game.levels)
        if (const int index = indexOfSharedLayer(*each, old.name); index >= 0)
            each.edit().layers[index].name = unused;
}

void setLayerShared(Game& game, int level, int layer, bool isShared)
{
    if (game.levels[level]->layers[layer].isShared == isShared)
        return;
    Layer& changed = game.levels[level].edit().layers[layer];
    if (isShared)
        changed.name = unusedSharedName(game, changed.name);
    changed.isShared = isShared;
}

int useSharedLayer(Game& game, int level, const std::string& name)
{
    if (const int index = indexOfSharedLayer(*game.levels[level], name); index >= 0)
        return index;
    const Shared<Level> model = *std::ranges::find_if(
        game.levels, [&](const Shared<Level>& each) { return indexOfSharedLayer(*each, name) >= 0; });
    const int inModel = indexOfSharedLayer(*model, name);
    const Layer& shared = model->layers[inModel];
    std::vector<Layer>& layers = game.levels[level].edit().layers;
    int index = indexByName(layers, name);
    if (index >= 0 && (layers[index].placements.empty() || placesTheSame(layers[index], shared)) &&
        (layers[index].cells.empty() || layers[index].cells == shared.cells))
        eraseAt(layers, index);
    else
        index = depthAsIn(*model, inModel, *game.levels[level]);
    insertSharedLayer(game, level, index, shared);
    return index;
}

} // namespace brickloop
