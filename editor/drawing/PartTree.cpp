#include "editor/drawing/PartTree.h"

#include "editor/document/PartEdits.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QDropEvent>
#include <QScopedValueRollback>

namespace brickloop {

PartTree::PartTree(Document& document) : m_document(document)
{
    setHeaderLabel(tr("Parts"));
    setAccessibleName(tr("Parts"));
    setFrameShape(NoFrame);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setExpandsOnDoubleClick(false);
    connect(&document, &Document::changed, this, &PartTree::fill);
    const auto report = [this] {
        Names names;
        for (const QTreeWidgetItem* item : selectedItems())
            names.push_back(fromQt(item->text(0)));
        if (!m_isFilling)
            m_document.select([&](Selection& selection) { selection.pickParts(names); });
    };
    connect(this, &QTreeWidget::itemSelectionChanged, this, report);
    connect(this, &QTreeWidget::itemPressed, this, report);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this] { Q_EMIT m_document.revealed({.field = "name"}); });
}

void PartTree::addItems(QTreeWidgetItem* parent, const std::vector<Part>& parts)
{
    static const QStringList symbols{"group", "rectangle", "ellipse", "path", "image", "text", "emitter"};
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        auto* item = new QTreeWidgetItem(parent, {toQt(part->name)});
        item->setIcon(0, symbol(symbols.at(static_cast<int>(part->kind))));
        item->setFlags(item->flags().setFlag(Qt::ItemIsDropEnabled, part->kind == Part::Kind::Group));
        addItems(item, part->children);
    }
}

void PartTree::fill()
{
    const QScopedValueRollback filling(m_isFilling, true);
    QStringList structure;
    forEachPart(m_document.drawing()->parts, [&](const Part& part) {
        structure.append(QString("%1 %2 ").arg(part.children.size()).arg(static_cast<int>(part.kind)) +
                         toQt(part.name));
    });
    if (std::exchange(m_structure, structure) != structure) {
        clear();
        addItems(invisibleRootItem(), m_document.drawing()->parts);
        expandAll();
    }
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const bool isWanted = contains(m_document.selection().parts, fromQt((*item)->text(0)));
        if (isWanted && !(*item)->isSelected())
            scrollToItem(*item);
        (*item)->setSelected(isWanted);
    }
}

void PartTree::dropEvent(QDropEvent* event)
{
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const DropIndicatorPosition position = dropIndicatorPosition();
    const std::string beside = target ? fromQt(target->text(0)) : "";
    const std::string parent = !target              ? ""
                               : position == OnItem ? beside
                               : target->parent()   ? fromQt(target->parent()->text(0))
                                                    : "";
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    m_document.edit(tr("Move part"), [&](Game& game, Selection& selection) {
        Names moved = outermostParts(drawingOf(game, selection)->parts, selection.parts);
        if (position == AboveItem || !target)
            std::ranges::reverse(moved);
        for (const std::string& name : moved) {
            const std::vector<Part>& all = drawingOf(game, selection)->parts;
            const std::vector<Part>& siblings = parent.empty() ? all : findPart(all, parent)->children;
            // The tree runs front to back, and the list the other way.
            movePart(game, selection, name, parent,
                     position == OnItem ? static_cast<int>(siblings.size())
                                        : indexByName(siblings, beside) + (position == AboveItem ? 1 : 0));
        }
    });
}

} // namespace brickloop
