#include "editor/assets/DrawingList.h"

#include "editor/assets/ExampleLibrary.h"
#include "editor/document/ListEdits.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

namespace brickloop {

DrawingList::DrawingList(Document& document) : ItemList(document, tr("Drawings"))
{
    showAsTiles({56, 30});
    addItemCommand(
        {tr("Add Drawing"), "add"},
        [this] {
            m_document.edit(tr("Add drawing"), [](Game& game, Selection& selection) {
                selection.pickDrawing(unusedNameIn(game.drawings, "Drawing"));
                game.drawings.emplace_back(Drawing{.name = selection.drawing, .width = 64, .height = 64});
            });
            Q_EMIT m_document.revealed({.field = "name"});
        },
        false);
    addItemCommand(
        {tr("Copy From the Examples…"), "import"},
        [this] {
            Picker::offer(this, tr("Search the examples' drawings"),
                          exampleDrawings([this](const Game& source, const std::string& drawing) {
                              m_document.edit(tr("Add drawing"), [&](Game& game, Selection& selection) {
                                  selection.pickDrawing(
                                      copyItemsFrom(game, source, RefKind::Drawing, {drawing}).at(drawing));
                              });
                          }));
        },
        false);
    addItemCommand({tr("Duplicate Drawing"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] {
        m_document.edit(tr("Duplicate drawing"), [](Game& game, Selection& selection) {
            Drawing copy = *drawingOf(game, selection);
            copy.name = unusedNameIn(game.drawings, copy.name);
            insertAfter(game.drawings, indexByName(game.drawings, selection.drawing), copy);
            selection.pickDrawing(copy.name, selection.storyboard);
        });
    });
    addRenameCommand();
    addItemCommand({tr("Delete Drawing"), "remove", QKeySequence::Delete},
                   [this] { askToDelete(this, m_document, RefKind::Drawing, {m_document.selection().drawing}); });
    connect(&document, &Document::changed, this, &DrawingList::fill);
}

void DrawingList::fill()
{
    const Game& game = m_document.game();
    setPicturedEntries(RefKind::Drawing);
    setSelectedRows({indexByName(game.drawings, m_document.selection().drawing)});
}

void DrawingList::pick(const std::vector<int>& rows)
{
    const Game& game = m_document.game();
    const Drawing& drawing = *game.drawings[rows.front()];
    // An effect shows little at rest, so it opens on its first storyboard.
    const int opening = isEffect(game, drawing) ? 0 : -1;
    m_document.select([&](Selection& selection) {
        selection.pickDrawing(drawing.name, drawing.name == selection.drawing ? selection.storyboard : opening);
        selection.subject = Subject::Drawing;
    });
}

void DrawingList::rename(int row, const std::string& name)
{
    renameEverywhere(RefKind::Drawing, std::string(m_document.game().drawings[row]->name), name);
}

} // namespace brickloop
