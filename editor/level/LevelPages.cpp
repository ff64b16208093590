#include "editor/level/LevelPages.h"

#include "editor/document/LayerEdits.h"
#include "editor/document/LevelEdits.h"
#include "editor/document/PlacementEdits.h"
#include "editor/document/TilePainting.h"
#include "editor/document/Translate.h"
#include "editor/fields/VariableRows.h"
#include "editor/level/RoutePages.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/TypeCommands.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// A row for each variable that all of their types have.
void addOverrides(FormContent& content, const std::vector<const Placement*>& placements)
{
    const Game& game = content.document.game();
    std::map<std::string, Variables> declared;
    for (const Placement* placement : placements)
        if (const auto [entry, isNew] = declared.try_emplace(placement->type); isNew && game.type(placement->type))
            entry->second = variablesOf(game, *game.type(placement->type));
    const Variables& first = declared.at(placements.front()->type);
    if (first.empty())
        return;
    content.heading(tr("Variables"));
    for (const auto& variable : first) {
        const std::string name = variable.first;
        if (itemType(variable.second.type) == ValueType::Sprite ||
            !std::ranges::all_of(declared, [&](const auto& ofType) { return ofType.second.contains(name); }))
            continue;
        const auto valueOf = [&](const Placement* placement) {
            return (placement->variables.contains(name) ? placement->variables : declared.at(placement->type)).at(name);
        };
        Row row = variableRow(content, name, valueOf(placements.front()),
                              [name, declared](Game& edited, Selection& selection, const Variable& wanted) {
                                  changePlacements(edited, selection, [&](Placement& placement) {
                                      if (declared.at(placement.type).at(name) == wanted)
                                          placement.variables.erase(name);
                                      else
                                          placement.variables[name] = wanted;
                                  });
                              });
        row.field.help = fromQt(tr("For these sprites alone. Bold differs from the type."));
        row.isMixed = std::ranges::any_of(
            placements, [&](const Placement* each) { return valueOf(each) != valueOf(placements.front()); });
        if (std::ranges::any_of(placements, [&](const Placement* each) { return each->variables.contains(name); })) {
            row.defaultValue = rowValueOf(variable.second);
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

void noteSharing(FormContent& content, const Layer& layer)
{
    if (const int levels = layer.isShared ? levelsSharing(content.document.game(), layer.name) : 0; levels > 1)
        content.note(
            tr("%1 levels share the layer “%2”. A change shows in all of them.").arg(levels).arg(toQt(layer.name)));
}

void addSharing(FormContent& content, const Layer& layer)
{
    const Game& game = content.document.game();
    if (content.document.level().layers.empty())
        return;
    content.add(
        content.row(formField("shared", tr("Shared", "layer"),
                              tr("New levels have this very layer too. Untick it to change it in this level alone."),
                              FieldKind::Flag, false),
                    layer.isShared, [](Game& edited, Selection& selection, const Value& isShared) {
                        setLayerShared(edited, selection.level, selection.layer, std::get<bool>(isShared));
                    }));
    noteSharing(content, layer);
    if (layer.isShared && levelsSharing(game, layer.name) < std::ssize(game.levels))
        content.buttons(
            {content.editButton(tr("Use in Every Level"), "shared", [name = layer.name](Game& edited, Selection&) {
                for (int level = 0; level < std::ssize(edited.levels); ++level)
                    useSharedLayer(edited, level, name);
            })});
}

/// Says how many tiles the active layer has. It counts only the chunks that have changed.
QWidget* makeTileCount(Document& document)
{
    QLabel* label = makePlainLabel();
    label->setForegroundRole(QPalette::PlaceholderText);
    auto recount = [&document, label, counted = TileGrid(), count = std::int64_t{0}]() mutable {
        if (document.selection().subject != Subject::Layer)
            return;
        const auto emptyIn = [](const TileChunk& chunk) {
            return std::ranges::count_if(chunk.cells, &TileRef::isEmpty);
        };
        forEachUnsharedChunk(document.layer().cells, counted, [&](int, const TileChunk& now, const TileChunk& before) {
            count += emptyIn(before) - emptyIn(now);
        });
        counted = document.layer().cells;
        label->setText(tr("Tiles: %L1").arg(count));
    };
    recount();
    QObject::connect(&document, &Document::changed, label, recount);
    return label;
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
    content.add(
        content.row(*findField<Layer>("name"), layer.name, [](Game& game, Selection& selection, const Value& name) {
            editLayer(game, selection);
            renameLayer(game, selection.level, selection.layer, std::get<std::string>(name));
        }));
    addSharing(content, layer);
    content.addFields<Layer>({&layer},
                             [](Game& game, Selection& selection, const auto& change) {
                                 Layer& edited = editLayer(game, selection);
                                 change(edited);
                                 if (edited.kind != Layer::Kind::Tiles)
                                     edited.cells.tilesets.clear();
                             },
                             // Only a tile layer can hold tiles.
                             {.skipped = layer.cells.empty() ? Names{"name"} : Names{"name", "kind"},
                              .adjust = [](Row& row) { row.hasSlider = row.field.name == "opacity"; }});
    if (!layer.cells.tilesets.empty())
        content.custom("tile count", [&document = content.document] { return makeTileCount(document); });
    if (layer.cells.tilesets.empty() || !layer.placements.empty())
        content.note(tr("Placements: %1").arg(layer.placements.size()));
}

void describePlacements(FormContent& content)
{
    Document& document = content.document;
    std::vector<const Placement*> placements;
    const std::vector<PlacementInLevel> selected = selectedPlacements(document.game(), document.selection());
    placements.reserve(selected.size());
    for (const PlacementInLevel& placed : selected)
        placements.push_back(placed.placement);
    const std::string type = placements.front()->type;
    content.heading(placements.size() == 1 ? toQt(type) : tr("%1 sprites").arg(placements.size()));
    for (int layer = selected.front().layer; layer <= selected.back().layer; ++layer)
        if (std::ranges::binary_search(selected, layer, {}, &PlacementInLevel::layer))
            noteSharing(content, document.level().layers[layer]);
    Row typeRow =
        content.row(*findField<Placement>("type"), type, [](Game& game, Selection& selection, const Value& name) {
            retypePlacements(game, selection, std::get<std::string>(name));
        });
    typeRow.isMixed = std::ranges::any_of(placements, [&](const Placement* each) { return each->type != type; });
    content.add(typeRow);
    if (selected.size() == 1)
        describeRouteTaken(content, selected.front());
    const bool hasPlayers = document.game().players > 1 ||
                            std::ranges::any_of(placements, [](const Placement* each) { return each->player > 1; });
    const Names skipped = hasPlayers ? Names{"type"} : Names{"type", "player"};
    content.addFields<Placement>(placements, changePlacements, {.skipped = skipped, .adjust = [](Row& row) {
                                                                    if (row.field.name != "x" && row.field.name != "y")
                                                                        row.defaultValue = row.field.initial;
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
