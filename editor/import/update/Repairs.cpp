#include "editor/import/update/Repairs.h"

#include "editor/document/PlacementEdits.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/references/Walker.h"

namespace brickloop {

NamedItems namesInUse(Game game)
{
    NamedItems names;
    for (const Uses uses : {Uses::Written, Uses::Needed})
        walkReferences(
            game, [&](RefKind kind, const std::string& name, const Location&) { names.emplace(kind, name); }, uses);
    return names;
}

NamedItems namesInRules(Game game)
{
    NamedItems names;
    walkReferences(game, [&](RefKind kind, const std::string& name, const Location& at) {
        if (at.rule >= 0 || at.behaviour >= 0 || !at.action.empty() || !at.part.empty())
            names.emplace(kind, name);
    });
    return names;
}

void dropStaleSettings(Game& game)
{
    std::map<std::string, Variables> declared;
    for (Shared<SpriteType>& type : game.types) {
        declared[type->name] = variablesOf(game, *type);
        const Drawing* drawing = type->storyboard.empty() ? nullptr : game.drawing(type->drawing);
        if (drawing && indexByName(drawing->storyboards, type->storyboard) < 0)
            type.edit().storyboard.clear();
    }
    const auto fitting = [&](const Placement& placement) {
        const auto type = declared.find(placement.type);
        if (type == declared.end())
            return placement.variables;
        Variables values;
        for (const auto& [name, value] : placement.variables)
            if (const auto own = type->second.find(name); own != type->second.end())
                values[name] =
                    own->second.type == value.type || isList(value.type) ? value : value.as(own->second.type);
        return values;
    };
    const auto isStale = [&](const Placement& placement) {
        return !placement.variables.empty() && fitting(placement) != placement.variables;
    };
    editPlacementsIf(game, isStale, [&](Placement& placement) { placement.variables = fitting(placement); });
}

void joinRepeatedSlots(Game& game)
{
    const auto hasRepeats = [](const Layer& layer) {
        const Names& names = layer.cells.tilesets;
        return std::set(names.begin(), names.end()).size() < names.size();
    };
    editLayersIf(game, hasRepeats, [](Layer& layer) {
        std::vector<int> slots;
        for (const std::string& name : std::exchange(layer.cells.tilesets, {}))
            slots.push_back(layer.cells.slotFor(name));
        layer.cells.replaceAll(
            [&](TileRef held) { return TileRef::of(slots.at(held.slot()), held.tile(), held.flips(), held.mark()); });
    });
}

void renumberSharedSprites(Game& game, int level, const Level& before)
{
    const int firstNew = before.unusedPlacementId();
    int next = game.unusedPlacementId();
    bool hasChanged = false;
    for (std::size_t index = 0; index < game.levels[level]->layers.size(); ++index) {
        const Layer& layer = game.levels[level]->layers[index];
        if (!layer.isShared || indexOfSharedLayer(before, layer.name) < 0 || layer.placements.highestId() < firstNew)
            continue;
        hasChanged = true;
        game.levels[level].edit().layers[index].placements.editIf(
            [&](const Placement& placement) { return placement.id >= firstNew; },
            [&](Placement& placement) { placement.id = next++; });
    }
    if (hasChanged)
        propagateSharedLayers(game, level);
}

} // namespace brickloop
