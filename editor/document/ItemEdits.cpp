#include "editor/document/ItemEdits.h"

#include "editor/document/PlacementEdits.h"
#include "editor/document/Templates.h"
#include "editor/document/Translate.h"
#include "editor/import/FitShape.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"


namespace brickloop {

namespace {

std::string firstVariable(const Game& game)
{
    return !game.scoreVariable.empty() ? game.scoreVariable : game.variables.empty() ? "0" : game.variables.begin()->first;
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

Result<> checkNewName(const Game& game, RefKind kind, const std::string& name)
{
    if (contains(knownNames(game, kind), name))
        return failure(fromQt(tr("Another %1 is called “%2” already.").arg(toQt(noun(kind)), toQt(name))));
    return checkName(kind, name);
}

void renameItem(Game& game, Selection& selection, RefKind kind, const std::string& from, const std::string& to)
{
    if (kind == RefKind::Type)
        std::ranges::replace(selection.types, from, to);
    else if (kind == RefKind::Drawing && selection.drawing == from)
        selection.drawing = to;
    else if (kind == RefKind::Sound && selection.sound == from)
        selection.sound = to;
    rename(game, kind, from, to);
}

void removeItem(Game& game, RefKind kind, const std::string& name)
{
    const auto removeFrom = [&](auto& items) { eraseAt(items, indexByName(items, name)); };
    const auto isOfType = [&](const Placement& placement) { return placement.type == name; };
    switch (kind) {
    case RefKind::Type:
        removeFrom(game.types);
        for (Shared<Level>& level : game.levels)
            for (std::size_t layer = 0; layer < level->layers.size(); ++layer)
                if (std::ranges::any_of(level->layers[layer].placements, isOfType))
                    level.edit().layers[layer].placements.eraseIf(isOfType);
        break;
    case RefKind::Drawing: removeFrom(game.drawings); break;
    case RefKind::Image: removeFrom(game.images); break;
    case RefKind::Sound: removeFrom(game.sounds); break;
    case RefKind::Input: removeFrom(game.inputs); break;
    case RefKind::GameVariable: game.variables.erase(name); break;
    default: break;
    }
}

void addType(Game& game, Selection& selection, Drawing drawing)
{
    const std::string name = unusedNameIn(game.types, drawing.name);
    if (drawing.parts.empty())
        drawing.parts = {{.name = "Body", .kind = Part::Kind::Ellipse, .fill = Paint::solid({255, 190, 70})}};
    drawing.name = unusedNameIn(game.drawings, drawing.name);
    game.drawings.emplace_back(std::move(drawing));
    game.types.emplace_back(SpriteType{.name = name, .drawing = game.drawings.back()->name, .shape = fitShape(game, game.drawings.back())});
    selection.pickType(game, name);
}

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
    selection.pickLevel(insertAfter(game.levels, game.levels.empty() ? -1 : selection.level, level));
}

void addHudText(Game& game, Selection& selection)
{
    const std::string variable = firstVariable(game);
    addToHud(game, selection, {.name = "HUD text", .width = 200, .height = 28,
        .parts = {{.name = "Text", .kind = Part::Kind::Text, .width = 200, .height = 28, .fill = Paint::solid({}), .text = Field{.name = variable}.label() + " {" + variable + "}", .fontSize = 20, .bold = true, .align = Part::Align::Left}}});
}

void addHudBar(Game& game, Selection& selection)
{
    const Part track{.name = "Track", .kind = Part::Kind::Rectangle, .width = 160, .height = 14, .fill = Paint::solid({0, 0, 0, 130}), .stroke = Paint::solid({255, 255, 255, 160}), .cornerRadius = 3};
    const Part bar{.name = "Bar", .kind = Part::Kind::Rectangle, .width = 156, .height = 10, .fill = Paint::solid({90, 220, 130}), .bar = firstVariable(game) + " / 100"};
    addToHud(game, selection, {.name = "HUD bar", .width = 160, .height = 14, .parts = {track, bar}});
}

} // namespace brickloop
