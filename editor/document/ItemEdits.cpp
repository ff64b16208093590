#include "editor/document/ItemEdits.h"

#include "editor/document/FitShape.h"
#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "editor/document/TypeEdits.h"
#include "editor/document/VariableEdits.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Unused.h"

namespace brickloop {

Result<> checkNewName(const Game& game, RefKind kind, const std::string& name)
{
    if (contains(knownNames(game, kind), name))
        return failure(fromQt(tr("Another %1 is called “%2” already.").arg(toQt(noun(kind)), toQt(name))));
    if (kind == RefKind::GameVariable && contains(knownNames(game, RefKind::Local), name))
        return failure(fromQt(tr("A parameter or a loop uses “%1” already.").arg(toQt(name))));
    if (kind == RefKind::GameVariable && isBuiltInName(kind, name) && !findUses(game, kind, name).empty())
        return failure(fromQt(tr("The game uses the built-in “%1”. Give the variable another name.").arg(toQt(name))));
    return checkName(kind, name);
}

void renameItem(Game& game, Selection& selection, RefKind kind, const std::string& from, const std::string& to)
{
    // A drawing that only this type shows, and that has its name, is renamed with it.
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
    else if (kind == RefKind::Tileset && selection.tileset == from)
        selection.tileset = to;
    if (const auto type = kind == RefKind::SpriteValue ? variableType(game, kind, to) : std::nullopt)
        changeVariableType(game, kind, from, *type);
    rename(game, kind, from, to);
}

void renameStoryboard(Game& game, Selection& selection, const std::string& name)
{
    const std::string old = storyboardOf(game, selection)->name;
    const std::vector<Location> uses = findUses(game, RefKind::Storyboard, old);
    if (std::ranges::any_of(uses, [](const Location& use) { return isBlock(use) || isCustom(use); })) {
        rename(game, RefKind::Storyboard, old, name);
        return;
    }
    editStoryboard(game, selection).name = name;
    for (Shared<SpriteType>& type : game.types)
        if (type->drawing == selection.drawing && type->storyboard == old)
            type.edit().storyboard = name;
}

void removeItems(Game& game, RefKind kind, const Names& names)
{
    const Game before = game;
    const auto removeFrom = [&](auto& items) {
        for (const std::string& name : names)
            eraseAt(items, indexByName(items, name));
    };
    const auto isOfType = [&](const Placement& placement) { return contains(names, placement.type); };
    if (kind == RefKind::Type)
        for (const std::string& name : names)
            detachDerivedTypes(game, name);
    withItemKind(kind, [&](const auto& items) { removeFrom(game.*items.list); });
    if (kind == RefKind::Type)
        editLayersIf(
            game, [&](const Layer& layer) { return std::ranges::any_of(layer.placements, isOfType); },
            [&](Layer& layer) { layer.placements.eraseIf(isOfType); });
    for (const std::string& name : kind == RefKind::Tileset ? names : Names())
        editLayersIf(
            game, [&](const Layer& layer) { return contains(layer.cells.tilesets, name); },
            [&](Layer& layer) { layer.cells.removeTileset(name); });
    if (kind == RefKind::GameVariable)
        std::erase_if(game.variables, [&](const auto& each) { return contains(names, each.first); });
    removeOrphanedArt(game, before);
    forgetDeletedImports(game);
}

bool refitShapes(const Game& before, Game& after)
{
    Names repainted;
    for (std::size_t index = 0; index < std::min(before.images.size(), after.images.size()); ++index)
        if (before.images[index] != after.images[index])
            repainted.push_back(after.images[index].name);
    if (before.types.size() != after.types.size() ||
        (before.types == after.types && before.drawings == after.drawings && repainted.empty()))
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
        bool looksTheSame = from.sharesWith(to) || (from->parts == to->parts && from->frame() == to->frame());
        if (!repainted.empty())
            forEachPart(to->parts, [&](const Part& part) { looksTheSame &= !contains(repainted, part.image); });
        if (looksTheSame || to->parts.empty())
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

std::string shareImage(Game& game, const std::string& wanted, const AssetFile& file)
{
    if (const auto same = std::ranges::find(game.images, file, &Image::file); same != game.images.end())
        return same->name;
    game.images.push_back({unusedNameIn(game.images, wanted), file});
    return game.images.back().name;
}

} // namespace brickloop
