#include "editor/document/ItemEdits.h"

#include "editor/document/PlacementEdits.h"
#include "editor/document/Templates.h"
#include "editor/document/Translate.h"
#include "editor/import/FitShape.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/paint/QtTypes.h"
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

Result<> checkNewName(const Game& game, RefKind kind, const std::string& name)
{
    if (contains(knownNames(game, kind), name))
        return failure(fromQt(tr("Another %1 is called “%2” already.").arg(toQt(noun(kind)), toQt(name))));
    return checkName(kind, name);
}

void renameItem(Game& game, Selection& selection, RefKind kind, const std::string& from, const std::string& to)
{
    // A drawing that is one type's own, and named after it, keeps that likeness.
    const auto showsNamesake = [&](const Shared<SpriteType>& type) { return type->drawing == from; };
    if (kind == RefKind::Type && game.type(from)->drawing == from && game.drawing(from) && !game.drawing(to) &&
        std::ranges::count_if(game.types, showsNamesake) == 1)
        renameItem(game, selection, RefKind::Drawing, from, to);
    if (kind == RefKind::Type)
        std::ranges::replace(selection.types, from, to);
    else if (kind == RefKind::Drawing && selection.drawing == from)
        selection.drawing = to;
    else if (kind == RefKind::Sound && selection.sound == from)
        selection.sound = to;
    rename(game, kind, from, to);
}

void renameStoryboard(Game& game, Selection& selection, const std::string& name)
{
    const std::string old = storyboardOf(game, selection)->name;
    const std::vector<Location> uses = findUses(game, RefKind::Storyboard, old);
    if (std::ranges::any_of(uses, [](const Location& use) { return use.rule >= 0; })) {
        rename(game, RefKind::Storyboard, old, name);
        return;
    }
    editStoryboard(game, selection).name = name;
    for (Shared<SpriteType>& type : game.types)
        if (type->drawing == selection.drawing && type->storyboard == old)
            type.edit().storyboard = name;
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

Result<> checkSpriteVariableName(const Game& game, const std::string& from, const std::string& to)
{
    for (const auto& type : game.types)
        if (type->variables.contains(from) && type->variables.contains(to))
            return failure(fromQt(tr("“%1” has a variable “%2” already.").arg(toQt(type->name), toQt(to))));
    return checkName(RefKind::SpriteValue, to);
}

void removeSpriteVariable(Game& game, const std::string& type, const std::string& name)
{
    editType(game, type).variables.erase(name);
    const auto overrides = [&](const Placement& placement) {
        return placement.type == type && placement.variables.contains(name);
    };
    for (Shared<Level>& level : game.levels)
        for (std::size_t layer = 0; layer < level->layers.size(); ++layer)
            if (std::ranges::any_of(level->layers[layer].placements, overrides))
                level.edit().layers[layer].placements.editIf(
                    overrides, [&](Placement& placement) { placement.variables.erase(name); });
}

bool refitShapes(const Game& before, Game& after)
{
    if (before.types.size() != after.types.size() || (before.types == after.types && before.drawings == after.drawings))
        return false;
    bool hasChanged = false;
    for (std::size_t index = 0; index < after.types.size(); ++index) {
        const SpriteType& old = *before.types[index];
        const int oldLook = indexByName(before.drawings, old.drawing);
        const int newLook = indexByName(after.drawings, after.types[index]->drawing);
        if (oldLook < 0 || newLook < 0 || old.shape.kind == Shape::Kind::None || old.shape != after.types[index]->shape)
            continue;
        const Shared<Drawing>& from = before.drawings[oldLook];
        const Shared<Drawing>& to = after.drawings[newLook];
        if (from.sharesWith(to) || to->parts.empty() || (from->parts == to->parts && from->frame() == to->frame()))
            continue;
        // An empty drawing has no fit, so whatever shape it was left with counts as one.
        if (!from->parts.empty() && old.shape != fitShape(before, from))
            continue;
        after.types[index].edit().shape = fitShape(after, to);
        hasChanged = true;
    }
    return hasChanged;
}

void addTypeOf(Game& game, Selection& selection, const std::string& drawing)
{
    const std::string name = unusedNameIn(game.types, checkName(RefKind::Type, drawing) ? drawing : "Sprite");
    game.types.emplace_back(SpriteType{
        .name = name, .drawing = drawing, .shape = fitShape(game, game.drawings[indexByName(game.drawings, drawing)])});
    selection.pickType(game, name);
}

void addType(Game& game, Selection& selection, Drawing drawing)
{
    if (drawing.parts.empty())
        drawing.parts = {{.name = "Body", .kind = Part::Kind::Ellipse, .fill = Paint::solid({255, 190, 70})}};
    drawing.name = unusedNameIn(game.drawings, drawing.name);
    game.drawings.emplace_back(drawing);
    addTypeOf(game, selection, drawing.name);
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
