#include "editor/assets/TypePage.h"

#include "editor/assets/ShapeCanvas.h"
#include "editor/document/FitShape.h"
#include "editor/document/PixelTarget.h"
#include "editor/document/Translate.h"
#include "editor/document/TypeEdits.h"
#include "editor/document/Wording.h"
#include "editor/fields/BlockRows.h"
#include "editor/fields/ImageRows.h"
#include "editor/fields/VariableRows.h"
#include "editor/widgets/TypeCommands.h"
#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

bool hasTintedPart(const Drawing& drawing)
{
    bool isTinted = false;
    forEachPart(drawing.parts, [&](const Part& part) { isTinted = isTinted || part.tinted; });
    return isTinted;
}

void giveFittedShape(const Game& game, SpriteType& type, std::optional<Shape::Kind> kind)
{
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

void addShape(FormContent& content, const std::vector<const SpriteType*>& types, const SpriteType* base,
              const Location& location)
{
    std::vector<const Shape*> shapes;
    shapes.reserve(types.size());
    for (const SpriteType* type : types)
        shapes.push_back(&type->shape);
    content.heading(tr("Collision shape"));
    const BoundField<Shape>& kind = *findField<Shape>("kind");
    Row kindRow =
        content.row(kind, kind.get(*shapes.front()), [&kind](Game& game, Selection& selection, const Value& value) {
            Shape chosen;
            kind.set(chosen, value);
            changeTypes(game, selection, [&](SpriteType& type) {
                if (type.shape.kind != chosen.kind)
                    giveFittedShape(game, type, chosen.kind);
            });
        });
    kindRow.isMixed =
        std::ranges::any_of(shapes, [&](const Shape* shape) { return shape->kind != shapes.front()->kind; });
    if (base) {
        kindRow.inherit(kind.get(base->shape));
        if (base->shape != *shapes.front())
            kindRow.revert =
                content
                    .editButton(tr("Revert"), {},
                                [shape = base->shape](Game& game, Selection& selection) {
                                    changeTypes(game, selection, [&](SpriteType& type) { type.shape = shape; });
                                })
                    .run;
    }
    content.add(kindRow);
    if (kindRow.isMixed || shapes.front()->kind == Shape::Kind::None)
        return;
    if (types.size() == 1)
        content.custom("shape", [&document = content.document] { return new ShapeCanvas(document); });
    content.addFields<Shape>(shapes,
                             [](Game& game, Selection& selection, const auto& change) {
                                 changeTypes(game, selection, [&](SpriteType& type) { change(type.shape); });
                             },
                             {.skipped = {"kind"}, .location = location});
    content.buttons({content.editButton(tr("Fit to the Drawing"), "fit", [](Game& game, Selection& selection) {
        changeTypes(game, selection, [&](SpriteType& type) { giveFittedShape(game, type, type.shape.kind); });
    })});
}

/// The behaviours that all of the types have. A type's second of a kind is edited with the others' second.
void addBehaviours(FormContent& content, const std::vector<const SpriteType*>& types)
{
    std::map<std::pair<std::string, int>, std::vector<Location>> places;
    std::vector<std::pair<std::string, int>> order;
    for (const SpriteType* type : types) {
        std::map<std::string, int> counts;
        Location at{Location::Owner::Type, indexByName(content.document.game().types, type->name)};
        for (const Block& behaviour : type->behaviours) {
            ++at.behaviour;
            const std::pair key(behaviour.kind, counts[behaviour.kind]++);
            places[key].push_back(at);
            if (places[key].size() == types.size())
                order.push_back(key);
        }
    }
    const Catalog catalog = catalogOf(content.document.game());
    for (const auto& key : order) {
        if (const BlockInfo* info = catalog.find(Role::Behaviour, key.first))
            content.heading(toQt(info->title));
        addBlockRows(content, places[key]);
    }
}

/// A behaviour that would replace the base's gets a button that copies it into the type.
void addInheritedBehaviours(FormContent& content, const Location& type)
{
    const Game& game = content.document.game();
    const Catalog catalog = catalogOf(game);
    for (const Location& place : actingBehaviours(game, type.index)) {
        const Block& behaviour = blockAt(game, place);
        const BlockInfo* info = catalog.find(Role::Behaviour, behaviour.kind);
        if (place.index == type.index || !info)
            continue;
        content.heading(tr("%1, from “%2”").arg(toQt(info->title), toQt(ownerName(game, place))));
        content.note(textOf(wordsAt(game, catalog, place)));
        if (info->inheritMode == InheritMode::Replaces && !info->fields.empty())
            content.buttons(
                {content.editButton(tr("Change for This Type"), "pen", [type, behaviour](Game& edited, Selection&) {
                    editBehaviours(edited, type).push_back(behaviour);
                })});
    }
}

void addTypeSettings(FormContent& content, const std::vector<const SpriteType*>& types, const SpriteType* base,
                     const Location& location)
{
    const Game& game = content.document.game();
    const auto adjust = [&](Row& row) {
        if (row.field.name == "storyboard") {
            const Drawing* drawing = game.drawing(types.front()->drawing);
            row.names = drawing ? namesOf(drawing->storyboards) : Names();
        } else if (row.field.name == "base") {
            row.label = tr("Based on");
            row.names = possibleBases(game, content.document.selection().types);
        }
        if (base && row.field.name != "base")
            row.inherit(findField<SpriteType>(row.field.name)->get(*base));
    };
    // Someone who only paints levels has no use for bases until the game has one.
    const bool showsBase = content.document.selection().workspace == Workspace::Rules ||
                           std::ranges::any_of(game.types, [](const auto& type) { return !type->base.empty(); });
    content.addFields<SpriteType>(types, changeTypes,
                                  {.skipped = {"name", types.size() == 1 ? "" : "tags", showsBase ? "" : "base"},
                                   .location = location,
                                   .adjust = adjust});
    if (base)
        content.note(tr("What is in italics follows “%1”. What is in bold is this type's own.").arg(toQt(base->name)));
}

/// Each type keeps the tags that the row does not show.
void addCommonTags(FormContent& content, const std::vector<const SpriteType*>& types)
{
    Names common = types.front()->tags;
    for (const SpriteType* type : types)
        std::erase_if(common, [&](const std::string& tag) { return !contains(type->tags, tag); });
    Row row = content.row(
        *findField<SpriteType>("tags"), common, [common](Game& game, Selection& selection, const Value& value) {
            const auto& wanted = std::get<Names>(value);
            changeTypes(game, selection, [&](SpriteType& type) {
                std::erase_if(type.tags,
                              [&](const std::string& tag) { return contains(common, tag) && !contains(wanted, tag); });
                std::ranges::copy_if(wanted, std::back_inserter(type.tags),
                                     [&](const std::string& tag) { return !contains(type.tags, tag); });
            });
        });
    row.label = tr("Common tags");
    content.add(row);
}

} // namespace

void describeType(FormContent& content)
{
    Document& document = content.document;
    const Game& game = document.game();
    std::vector<const SpriteType*> types;
    for (const std::string& name : document.selection().types)
        types.push_back(game.type(name));
    const SpriteType& first = *types.front();
    const bool isOne = types.size() == 1;
    const Location location{Location::Owner::Type, indexByName(game.types, first.name)};
    const Drawing* drawing = game.drawing(first.drawing);
    const SpriteType* base = isOne ? baseOf(game, first) : nullptr;
    content.heading(isOne ? tr("Sprite type") : tr("%1 sprite types").arg(types.size()));
    if (isOne)
        content.addName(*findField<SpriteType>("name"), RefKind::Type, first.name);
    addTypeSettings(content, types, base, location);
    if (!isOne)
        addCommonTags(content, types);
    if (isOne && drawing && first.tint != Color() && !hasTintedPart(*drawing))
        content.note(tr("The tint shows only on parts that are ticked “Tinted”, and this drawing has none."));
    if (const Part* image = isOne && drawing ? firstImagePart(*drawing) : nullptr)
        addImageRows(content, *image);
    const FormContent::Button explode{tr("Explode", "verb"), "explode",
                                      [&document] { openExplosionPresets(document); }};
    if (isOne)
        content.buttons({{tr("Drawing"), "pen", [&document] { openTypeDrawing(document); }},
                         {tr("Rules"), "rules", [&document] { openTypeRules(document); }},
                         explode});
    else
        content.buttons({explode});
    std::vector<const Variables*> variables(types.size());
    std::ranges::transform(types, variables.begin(), [](const SpriteType* type) { return &type->variables; });
    addSpriteVariables(
        content, variables,
        [](Game& edited, Selection& selection, const auto& change) {
            changeTypes(edited, selection, [&](SpriteType& type) { change(type.variables); });
        },
        base ? &base->variables : nullptr);
    addShape(content, types, base, location);
    // The rule editor lists them itself.
    if (document.selection().workspace == Workspace::Rules)
        return;
    addBehaviours(content, types);
    if (base)
        addInheritedBehaviours(content, location);
}

} // namespace brickloop
