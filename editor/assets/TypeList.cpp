#include "editor/assets/TypeList.h"

#include "editor/assets/ExampleLibrary.h"
#include "editor/assets/NewPixelArt.h"
#include "editor/document/ItemEdits.h"
#include "editor/document/TileLayers.h"
#include "editor/document/TypeEdits.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "editor/widgets/TypeCommands.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

namespace brickloop {

TypeList::TypeList(Document& document) : ItemList(document, tr("Sprite types"))
{
    showAsTiles({56, 30});
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    addTypeCommands(contextMenu(), document);
    addItemCommand({tr("Replace in This Level…")}, [this] {
        std::vector<int> ids;
        for (const Layer& layer : m_document.level().layers)
            for (const Placement& placement : layer.placements)
                if (m_document.view().isEditable(layer) && contains(m_document.selection().types, placement.type))
                    ids.push_back(placement.id);
        m_document.select([&](Selection& selection) { selection.pickPlacements(ids); });
        offerReplacement(this, m_document);
    });
    contextMenu()->addSeparator();
    addItemCommand({tr("Add Sprite Type…"), "add"}, [this] { offerNewTypes(); }, false);
    addItemCommand({tr("Duplicate Type"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] { duplicate(); });
    addItemCommand({tr("New Type Based on This")}, [this] {
        m_document.edit(tr("Add sprite type"), addDerivedType);
        Q_EMIT m_document.revealed({.field = "name"});
    });
    addItemCommand({tr("Give It Its Own Drawing")}, [this] { m_document.edit(tr("Copy drawing"), giveOwnDrawings); });
    addRenameCommand();
    addItemCommand({tr("Delete Type"), "remove", QKeySequence::Delete},
                   [this] { askToDelete(this, m_document, RefKind::Type, Names(m_document.selection().types)); });
    connect(&document, &Document::changed, this, &TypeList::fill);
    connect(m_list, &QListWidget::itemDoubleClicked, this, [this] { openTypeRules(m_document); });
}

void TypeList::fill()
{
    const Game& game = m_document.game();
    setPicturedEntries(RefKind::Type);
    std::vector<int> rows;
    // While the brush holds tiles, no type shows as selected.
    const Selection& selection = m_document.selection();
    for (const std::string& name :
         selection.workspace == Workspace::Level && paintsTiles(selection) ? Names() : selection.types)
        rows.push_back(indexByName(game.types, name));
    setSelectedRows(rows);
}

void TypeList::duplicate()
{
    const Game& game = m_document.game();
    const std::string drawing = game.type(m_document.selection().type())->drawing;
    // A drawing that is shared already, as by bricks of many colours, stays shared without a question.
    const bool isAlone = m_document.selection().types.size() == 1 && game.drawing(drawing) &&
                         std::ranges::count(game.types, drawing, [](const auto& type) { return type->drawing; }) == 1;
    const int answer = !isAlone ? 1
                                : ask(this, tr("Give the copy a drawing of its own?"),
                                      tr("If they share “%1”, a change to it shows on both.").arg(toQt(drawing)),
                                      {tr("Copy the Drawing"), tr("Share It"), tr("Cancel")});
    if (answer == 2)
        return;
    m_document.edit(tr("Duplicate type"), [&](Game& edited, Selection& selection) {
        duplicateTypes(edited, selection);
        if (answer == 0)
            giveOwnDrawings(edited, selection);
    });
}

void TypeList::offerNewTypes()
{
    const auto add = [this](const Edit& change) {
        m_document.edit(tr("Add sprite type"), change);
        Q_EMIT m_document.brushChosen();
        Q_EMIT m_document.revealed({.field = "name"});
    };
    const auto newDrawing = [add](const QString& name) {
        return Picker::Entry{
            name.isEmpty() ? tr("New drawing") : tr("New drawing “%1”").arg(name), tr("A disc to draw over"),
            symbol("pen"), [add, wanted = name.isEmpty() ? "Sprite" : fromQt(name)] {
                add([&](Game& game, Selection& selection) { addType(game, selection, {.name = wanted}); });
            }};
    };
    std::vector<Picker::Entry> entries{newDrawing({}),
                                       {tr("New Pixel Sprite…"), tr("To draw from nothing"), symbol("pencil"),
                                        [this] { askForPixelSprite(this, m_document); }}};
    const auto addUsing = [add](const Game& source, const std::string& drawing) {
        add([&](Game& game, Selection& selection) {
            addTypeOf(game, selection, copyItemsFrom(game, source, RefKind::Drawing, {drawing}).at(drawing));
            game.types.back().edit().tint = tintFor(source, drawing);
        });
    };
    const Thumbnails thumbnails(m_document.game());
    for (const std::string& name : namesOf(m_document.game().drawings))
        entries.push_back({toQt(name), tr("This game's drawing"), thumbnails.drawing(name),
                           [this, addUsing, name] { addUsing(Game(m_document.game()), name); }});
    std::ranges::move(exampleDrawings(addUsing), std::back_inserter(entries));
    Picker::offer(this, tr("Type a name, or search for a drawing"), entries, newDrawing);
}

void TypeList::pick(const std::vector<int>& rows)
{
    const Game& game = m_document.game();
    m_document.select([&](Selection& selection) {
        const bool isExploding = selection.subject == Subject::Explosion;
        selection.pickType(game, game.types[rows.front()]->name);
        for (std::size_t index = 1; index < rows.size(); ++index)
            selection.types.push_back(game.types[rows[index]]->name);
        if (isExploding && selection.types != m_document.selection().types)
            selection.subject = Subject::Explosion;
        if (selection.workspace != Workspace::Rules)
            selection.workspace = Workspace::Level;
        selection.placements.clear();
    });
    Q_EMIT m_document.brushChosen();
}

void TypeList::rename(int row, const std::string& name)
{
    renameEverywhere(RefKind::Type, std::string(m_document.game().types[row]->name), name);
}

} // namespace brickloop
