#include "editor/document/LevelEdits.h"

#include "editor/document/ItemEdits.h"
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

} // namespace

void addLevel(Game& game, Selection& selection)
{
    const Level fresh = blankLevel(game);
    Level level = game.levels.empty() ? fresh : levelOf(game, selection);
    level.name = fresh.name;
    level.author.clear();
    level.rules.clear();
    for (Layer& layer : level.layers)
        if (layer.kind != Layer::Kind::Hud)
            layer.placements = {};
    selection.pickLevel(insertLevel(game, selection.level, level));
}

void renameLevel(Game& game, int index, const std::string& name)
{
    const std::string old = game.levels[index]->name;
    if (!old.empty() && !name.empty() && std::ranges::count(namesOf(game.levels), old) == 1)
        rename(game, RefKind::Level, old, name);
    game.levels[index].edit().name = name;
}

int insertLevel(Game& game, int after, Level level)
{
    const int index = insertAfter(game.levels, after, std::move(level));
    renumberReplays(game, [&](int start) { return start < index ? start : start + 1; });
    return index;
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
