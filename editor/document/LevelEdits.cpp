#include "editor/document/LevelEdits.h"

#include "editor/document/Fixtures.h"
#include "editor/document/ItemEdits.h"
#include "editor/document/LayerEdits.h"
#include "editor/document/PlacementEdits.h"
#include "editor/document/Templates.h"
#include "gamecore/references/References.h"

#include <numeric>

namespace brickloop {

namespace {

std::string firstVariable(const Game& game)
{
    return !game.scoreVariable.empty() ? game.scoreVariable
           : game.variables.empty()    ? "0"
                                       : game.variables.begin()->first;
}

void renumberReplays(Game& game, const std::function<int(int)>& newLevel)
{
    for (Shared<Replay>& replay : game.replays)
        if (const int level = newLevel(replay->start.level); level != replay->start.level)
            replay.edit().start.level = level;
}

int insertLevel(Game& game, int after, Level level)
{
    const int index = insertAfter(game.levels, after, std::move(level));
    renumberReplays(game, [&](int start) { return start < index ? start : start + 1; });
    return index;
}

void addToHud(Game& game, Selection& selection, Drawing drawing)
{
    const Vec2 size{drawing.width, drawing.height};
    addType(game, selection, std::move(drawing));
    game.types.back().edit().shape = {};
    std::vector<Layer>& layers = editLevel(game, selection).layers;
    auto hud = std::ranges::find(layers, Layer::Kind::Hud, &Layer::kind);
    if (hud == layers.end())
        hud = layers.insert(hud, {"HUD", Layer::Kind::Hud});
    const double top = 8 + 32.0 * static_cast<double>(hud->placements.size());
    // The active layer stays as it was, so that painting does not go on in the HUD.
    const int active = std::exchange(selection.layer, static_cast<int>(hud - layers.begin()));
    addPlacements(game, selection, {{.type = selection.type(), .x = 12 + size.x / 2, .y = top + size.y / 2}});
    selection.layer = active;
}

void shareHud(Game& game, int level)
{
    for (int index = 0; index < std::ssize(game.levels[level]->layers); ++index)
        if (game.levels[level]->layers[index].kind == Layer::Kind::Hud)
            setLayerShared(game, level, index, true);
}

using TypeAtPosition = std::tuple<std::string, double, double>;

/// True for a wall along the level's edge, and for a sprite with behaviours that is the only one of its type.
bool mayBeFixture(const Game& game, const Level& level, const Placement& placement, int countOfType)
{
    const SpriteType* type = game.type(placement.type);
    if (!type)
        return false;
    if (!type->behaviours.empty())
        return countOfType == 1;
    return type->rules.empty() && type->variables.empty() &&
           !level.bounds().grown(-1).encloses(placement.transform().mapBounds(game.frameOf(*type)));
}

/// The possible fixtures that stand at the same place in every level. Two levels are too few to tell that from a copy.
std::set<TypeAtPosition> fixturesOfEveryLevel(const Game& game)
{
    std::set<TypeAtPosition> common;
    for (std::size_t index = 0; game.levels.size() > 2 && index < game.levels.size(); ++index) {
        const Level& level = *game.levels[index];
        std::map<std::string, int> counts;
        std::vector<const Placement*> own;
        for (const Layer& layer : level.layers) {
            if (layer.isShared || layer.kind != Layer::Kind::Sprites)
                continue;
            for (const Placement& placement : layer.placements) {
                ++counts[placement.type];
                own.push_back(&placement);
            }
        }
        std::set<TypeAtPosition> here;
        for (const Placement* placement : own)
            if (TypeAtPosition spot(placement->type, placement->x, placement->y);
                (index == 0 || common.contains(spot)) && mayBeFixture(game, level, *placement, counts[placement->type]))
                here.insert(std::move(spot));
        common = std::move(here);
    }
    return common;
}

/// The layers of a level without what was painted into it. Fixtures that lay among that get a layer of their own.
std::vector<Layer> unpaintedLayers(const Game& game, const Level& level)
{
    const Fixtures fixtures(game, level);
    // Games that share their sprite layers have said what belongs in every level.
    const bool sharesSprites = std::ranges::any_of(
        level.layers, [](const Layer& layer) { return layer.isShared && layer.kind == Layer::Kind::Sprites; });
    const std::set<TypeAtPosition> common = sharesSprites ? std::set<TypeAtPosition>() : fixturesOfEveryLevel(game);
    const int painted = layerToPaint(level);
    std::vector<Layer> layers;
    for (const Layer& old : level.layers) {
        Layer& layer = layers.emplace_back(old);
        if (old.isShared || old.repeatWidth > 0 || old.repeatHeight > 0)
            continue;
        layer.cells = {};
        layer.cells.tilesets = old.cells.tilesets;
        layer.placements.eraseIf([&](const Placement& placement) {
            return !fixtures.includes(placement) && !common.contains({placement.type, placement.x, placement.y});
        });
        if (&old != &level.layers[painted] || old.kind != Layer::Kind::Sprites || layer.placements.empty())
            continue;
        Layer kept = layer;
        kept.name = unusedNameIn(level.layers, layer.placements.begin()->type);
        layer.placements = {};
        layers.push_back(std::move(kept));
    }
    return layers;
}

} // namespace

void addLevel(Game& game, Selection& selection)
{
    if (game.levels.empty()) {
        selection.pickLevel(insertLevel(game, -1, blankLevel(game)));
        return;
    }
    shareHud(game, selection.level);
    const Level& model = levelOf(game, selection);
    Level level = model;
    level.name = newLevelName(game);
    level.author.clear();
    level.rules.clear();
    level.routes.clear();
    level.layers = unpaintedLayers(game, model);
    int painted = layerToPaint(model);
    if (level.layers.empty() || level.layers[painted].isShared) {
        painted =
            static_cast<int>(std::ranges::find(level.layers, Layer::Kind::Hud, &Layer::kind) - level.layers.begin());
        level.layers.insert(level.layers.begin() + painted, {unusedNameIn(level.layers, "Sprites")});
    }
    selection.pickLevel(insertLevel(game, selection.level, level));
    selection.layer = painted;
}

void duplicateLevel(Game& game, Selection& selection)
{
    shareHud(game, selection.level);
    Level copy = levelOf(game, selection);
    copy.name = copy.name.empty() ? "" : unusedNameIn(game.levels, copy.name + " copy");
    selection.pickLevel(insertLevel(game, selection.level, copy));
}

void renameLevel(Game& game, int index, const std::string& name)
{
    const std::string old = game.levels[index]->name;
    if (!old.empty() && !name.empty() && std::ranges::count(namesOf(game.levels), old) == 1)
        rename(game, RefKind::Level, old, name);
    game.levels[index].edit().name = name;
}

void moveLevel(Game& game, Selection& selection, int from, int to)
{
    std::vector<int> order(game.levels.size());
    std::iota(order.begin(), order.end(), 0);
    moveItem(order, from, to);
    selection.level = moveItem(game.levels, from, to);
    renumberReplays(game, [&](int start) { return static_cast<int>(std::ranges::find(order, start) - order.begin()); });
}

void removeLevel(Game& game, Selection& selection)
{
    eraseAt(game.levels, selection.level);
    std::erase_if(game.replays, [&](const Shared<Replay>& replay) { return replay->start.level == selection.level; });
    renumberReplays(game, [&](int start) { return start < selection.level ? start : start - 1; });
    selection.placements.clear();
}

void addHudText(Game& game, Selection& selection)
{
    const std::string variable = firstVariable(game);
    addToHud(game, selection,
             {.name = "HUD text",
              .width = 200,
              .height = 28,
              .parts = {{.name = "Text",
                         .kind = Part::Kind::Text,
                         .width = 200,
                         .height = 28,
                         .fill = Paint::solid({}),
                         .text = Field{.name = variable}.label() + " {" + variable + "}",
                         .fontSize = 20,
                         .bold = true,
                         .align = Part::Align::Left}}});
}

void addHudBar(Game& game, Selection& selection)
{
    const Part track{.name = "Track",
                     .kind = Part::Kind::Rectangle,
                     .width = 160,
                     .height = 14,
                     .fill = Paint::solid({0, 0, 0, 130}),
                     .stroke = Paint::solid({255, 255, 255, 160}),
                     .cornerRadius = 3};
    const Part bar{.name = "Bar",
                   .kind = Part::Kind::Rectangle,
                   .width = 156,
                   .height = 10,
                   .fill = Paint::solid({90, 220, 130}),
                   .bar = firstVariable(game) + " / 100"};
    addToHud(game, selection, {.name = "HUD bar", .width = 160, .height = 14, .parts = {track, bar}});
}

} // namespace brickloop
