#include "editor/assets/TypePage.h"

#include "editor/assets/ShapeCanvas.h"
#include "editor/assets/VariableRows.h"
#include "editor/document/Translate.h"
#include "editor/fields/BlockRows.h"
#include "editor/import/FitShape.h"
#include "editor/widgets/TypeCommands.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

bool hasTintedPart(const Drawing& drawing)
{
    bool isTinted = false;
    forEachPart(drawing.parts, [&](const Part& part) { isTinted = isTinted || part.tinted; });
    return isTinted;
}

void fitSelectedShape(Game& game, const Selection& selection, std::optional<Shape::Kind> kind)
{
    SpriteType& type = editType(game, selection.type());
    if (const int drawing = indexByName(game.drawings, type.drawing); kind == Shape::Kind::None)
        type.shape = {};
    else if (drawing >= 0)
        type.shape = fitShape(game, game.drawings[drawing], kind);
    else
        type.shape = {.kind = kind.value_or(Shape::Kind::Box),
                      .outline = kind == Shape::Kind::Polygon
                                     ? Path::polygon(std::array<Vec2, 3>{{{0, -16}, {16, 16}, {-16, 16}}})
                                     : Path()};
}

void addShape(FormContent& content, const SpriteType& type, const Location& location)
{
    content.heading(tr("Collision shape"));
    const BoundField<Shape>& kind = *findField<Shape>("kind");
    content.add(content.row(kind, kind.get(type.shape), [&kind](Game& game, Selection& selection, const Value& value) {
        Shape chosen;
        kind.set(chosen, value);
        if (chosen.kind != game.type(selection.type())->shape.kind)
            fitSelectedShape(game, selection, chosen.kind);
    }));
    if (type.shape.kind == Shape::Kind::None)
        return;
    content.custom("shape", [&document = content.document] { return new ShapeCanvas(document); });
    content.addFields<Shape>(
        {&type.shape},
        [](Game& game, Selection& selection, const auto& change) { change(editType(game, selection.type()).shape); },
        {.skipped = {"kind"}, .location = location});
    content.buttons({content.editButton(tr("Fit to the Drawing"), "fit", [](Game& game, Selection& selection) {
        fitSelectedShape(game, selection, game.type(selection.type())->shape.kind);
    })});
}

} // namespace

void describeType(FormContent& content)
{
    Document& document = content.document;
    const Game& game = document.game();
    const SpriteType& type = *game.type(document.selection().type());
    const Location location{Location::Owner::Type, indexByName(game.types, type.name)};
    content.heading(tr("Sprite type"));
    content.addName(*findField<SpriteType>("name"), RefKind::Type, type.name);
    content.addFields<SpriteType>(
        {&type},
        [](Game& edited, Selection& selection, const auto& change) { change(editType(edited, selection.type())); },
        {.skipped = {"name"}, .location = location, .adjust = [&](Row& row) {
             if (const Drawing* drawing = game.drawing(type.drawing); row.field.name == "storyboard")
                 row.names = drawing ? namesOf(drawing->storyboards) : Names();
         }});
    if (const Drawing* drawing = game.drawing(type.drawing);
        drawing && type.tint != Color() && !hasTintedPart(*drawing))
        content.note(tr("The tint shows only on parts that are ticked “Tinted”, and this drawing has none."));
    content.buttons({{tr("Drawing"), "pen", [&document] { openTypeDrawing(document); }},
                     {tr("Rules"), "rules", [&document] { openTypeRules(document); }},
                     {tr("Explode"), "explode", [&document] { openExplosionPresets(document); }}});
    addTypeVariables(content, type);
    addShape(content, type, location);
    // The rule editor lists them itself.
    for (Location at = location;
         document.selection().workspace != Workspace::Rules && ++at.behaviour < std::ssize(type.behaviours);) {
        if (const BlockInfo* info = standardCatalog().find(Role::Behaviour, type.behaviours[at.behaviour].kind))
            content.heading(toQt(info->title));
        addBlockRows(content, at);
    }
}

} // namespace brickloop
