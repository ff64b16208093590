#include "editor/level/LevelPages.h"

#include "editor/document/LevelEdits.h"
#include "editor/document/PlacementEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/TypeCommands.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// A row for each variable that all of their types have.
void addOverrides(FormContent& content, const std::vector<const Placement*>& placements)
{
    const Game& game = content.document.game();
    std::map<std::string, const SpriteType*> types;
    for (const Placement* placement : placements)
        if (!types.contains(placement->type))
            types[placement->type] = game.type(placement->type);
    const SpriteType* first = types.at(placements.front()->type);
    if (!first || first->variables.empty())
        return;
    content.heading(tr("Variables"));
    for (const auto& variable : first->variables) {
        const std::string name = variable.first;
        if (!std::ranges::all_of(
                types, [&](const auto& type) { return type.second && type.second->variables.contains(name); }))
            continue;
        const auto valueOf = [&](const Placement* placement) {
            return (placement->variables.contains(name) ? placement->variables : types.at(placement->type)->variables)
                .at(name);
        };
        Row row = content.row(
            {{}, name, fromQt(tr("For these sprites alone. Bold differs from the type.")), FieldKind::Number, 0.0},
            valueOf(placements.front()), [name](Game& edited, Selection& selection, const Value& value) {
                changePlacements(edited, selection, [&](Placement& placement) {
                    if (edited.type(placement.type)->variables.at(name) == std::get<double>(value))
                        placement.variables.erase(name);
                    else
                        placement.variables[name] = std::get<double>(value);
                });
            });
        row.label = toQt(name);
        row.isMixed = std::ranges::any_of(
            placements, [&](const Placement* each) { return valueOf(each) != valueOf(placements.front()); });
        if (std::ranges::any_of(placements, [&](const Placement* each) { return each->variables.contains(name); })) {
            row.standard = variable.second;
            row.revert = [&document = content.document, name] {
                document.edit(tr("Revert"), [&](Game& edited, Selection& selection) {
                    changePlacements(edited, selection, [&](Placement& placement) { placement.variables.erase(name); });
                });
            };
        }
        content.add(row);
    }
}

/// The texts and bars of a type's drawing, which are what a HUD is there for.
void addHudRows(FormContent& content, const SpriteType& type)
{
    const Game& game = content.document.game();
    const int index = indexByName(game.drawings, type.drawing);
    if (index < 0)
        return;
    forEachPart(game.drawings[index]->parts, [&](const Part& part) {
        if (part.kind != Part::Kind::Text && part.bar.empty())
            return;
        const BoundField<Part>& field = *findField<Part>(part.kind == Part::Kind::Text ? "text" : "bar");
        Row row = content.row(
            field, field.get(part),
            [&field, index, name = part.name](Game& edited, Selection&, const Value& value) {
                field.set(*findPart(edited.drawings[index].edit().parts, name), value);
            },
            Location{.owner = Location::Owner::Drawing, .index = index, .part = part.name});
        row.label = toQt(part.name);
        row.isWide = true;
        content.add(row);
    });
}

} // namespace

void describeLevel(FormContent& content)
{
    const Document& document = content.document;
    if (document.game().levels.empty()) {
        content.note(tr("The game has no level yet. Paint, or add one to the list."));
        return;
    }
    const int index = document.selection().level;
    content.heading(tr("Level %1").arg(index + 1));
    content.add(content.row(*findField<Level>("name"), document.level().name,
                            [](Game& game, Selection& selection, const Value& name) {
                                renameLevel(game, selection.level, std::get<std::string>(name));
                            }));
    content.addFields<Level>(
        {&document.level()},
        [](Game& game, Selection& selection, const auto& change) { change(editLevel(game, selection)); },
        {.skipped = {"name"}});
}

void describeLayer(FormContent& content)
{
    const Layer& layer = content.document.layer();
    content.heading(tr("Layer"));
    content.addFields<Layer>(
        {&layer}, [](Game& game, Selection& selection, const auto& change) { change(editLayer(game, selection)); },
        {.adjust = [](Row& row) { row.hasSlider = row.field.name == "opacity"; }});
    content.note(tr("Placements: %1").arg(layer.placements.size()));
}

void describePlacements(FormContent& content)
{
    Document& document = content.document;
    std::vector<const Placement*> placements;
    const std::vector<Placed> selected = selectedPlacements(document.game(), document.selection());
    placements.reserve(selected.size());
    for (const Placed& placed : selected)
        placements.push_back(placed.placement);
    const std::string type = placements.front()->type;
    content.heading(placements.size() == 1 ? toQt(type) : tr("%1 sprites").arg(placements.size()));
    Row typeRow =
        content.row(*findField<Placement>("type"), type, [](Game& game, Selection& selection, const Value& name) {
            retypePlacements(game, selection, std::get<std::string>(name));
        });
    typeRow.isMixed = std::ranges::any_of(placements, [&](const Placement* each) { return each->type != type; });
    content.add(typeRow);
    content.addFields<Placement>(placements, changePlacements, {.skipped = {"type"}, .adjust = [](Row& row) {
                                                                    if (row.field.name != "x" && row.field.name != "y")
                                                                        row.standard = row.field.initial;
                                                                }});
    addOverrides(content, placements);
    if (typeRow.isMixed)
        return;
    const auto open = [&document, type](void (*editor)(Document&)) {
        return [&document, type, editor] {
            document.select([&](Selection& selection) { selection.pickType(document.game(), type); });
            if (editor)
                editor(document);
        };
    };
    content.heading(tr("Its type"));
    if (const SpriteType* shown = document.game().type(type);
        shown && document.level().layers[selected.front().layer].kind == Layer::Kind::Hud)
        addHudRows(content, *shown);
    content.buttons({{tr("Settings"), "game", open(nullptr)},
                     {tr("Drawing"), "pen", open(openTypeDrawing)},
                     {tr("Rules"), "rules", open(openTypeRules)}});
}

} // namespace brickloop
