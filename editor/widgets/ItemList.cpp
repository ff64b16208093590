#include "editor/widgets/ItemList.h"

#include "editor/document/ItemEdits.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace brickloop {

namespace {
constexpr int itemNameRole = Qt::UserRole;
constexpr int itemStatusRole = Qt::UserRole + 1;
constexpr int itemStatusColorRole = Qt::UserRole + 2;
} // namespace

class ItemList::View : public QListWidget {
public:
    explicit View(ItemList& owner) : m_owner(owner) {}

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        QMimeData* dragged = QListWidget::mimeData(items);
        dragged->setData(dragFormat, items.first()->data(itemNameRole).toString().toUtf8());
        return dragged;
    }
    void dropEvent(QDropEvent* event) override
    {
        const int target = indexAt(event->position().toPoint()).row();
        const int gap = target < 0 ? count() : target + (dropIndicatorPosition() == BelowItem ? 1 : 0);
        if (event->source() == this)
            m_owner.move(currentRow(), gap > currentRow() ? gap - 1 : gap);
        // Anything but a move keeps the view from removing the row that was dragged.
        event->setDropAction(Qt::IgnoreAction);
        setState(NoState);
    }

private:
    ItemList& m_owner;
};

class ItemList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ItemList& owner) : QStyledItemDelegate(&owner), m_owner(owner) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QSize tile = m_owner.m_list->gridSize();
        return tile.isValid()
                   ? tile - QSize(2, 2)
                   : QStyledItemDelegate::sizeHint(option, index).expandedTo(option.decorationSize + QSize(0, 2));
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString status = index.data(itemStatusRole).toString();
        if (status.isEmpty()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        row.displayAlignment = Qt::AlignLeft | Qt::AlignTop;
        const QStyle* style = QApplication::style();
        style->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
        const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
        const QRect area =
            style->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).adjusted(margin, 0, -margin, -2);
        style->drawItemText(painter, area, Qt::AlignLeft | Qt::AlignBottom, row.palette, true,
                            row.fontMetrics.elidedText(status, Qt::ElideRight, area.width()),
                            row.state.testFlag(QStyle::State_Selected)
                                ? QPalette::HighlightedText
                                : index.data(itemStatusColorRole).value<QPalette::ColorRole>());
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        // A row's status may change while its name is being typed.
        if (auto* line = static_cast<QLineEdit*>(editor); !line->isModified())
            line->setText(index.data(itemNameRole).toString());
    }
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        auto* line = static_cast<QLineEdit*>(editor);
        const bool isNew = line->isModified() && line->text().trimmed() != index.data(itemNameRole).toString();
        line->setModified(false);
        if (isNew)
            m_owner.rename(index.row(), fromQt(line->text().trimmed()));
    }

private:
    ItemList& m_owner;
};

ItemList::ItemList(Document& document, const QString& title)
    : m_document(document),
      m_list(new View(*this)),
      m_search(new QLineEdit),
      m_bar(makeToolBar(title, 16)),
      m_menu(new QMenu(this))
{
    QLabel* heading = makePlainLabel(title);
    heading->setContentsMargins(4, 0, 0, 0);
    heading->setWordWrap(false);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(heading);
    m_list->setAccessibleName(title);
    m_list->setItemDelegate(new Delegate(*this));
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setMinimumHeight(48);
    m_list->installEventFilter(this);
    setFocusProxy(m_list);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search %1").arg(title));
    m_search->setClearButtonEnabled(true);
    m_search->hide();
    connect(m_search, &QLineEdit::textChanged, this, &ItemList::hideUnmatched);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ItemList::reportSelection);
    // A click on what is selected already still brings it to the inspector.
    connect(m_list, &QListWidget::itemPressed, this, &ItemList::reportSelection);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { m_menu->popup(m_list->viewport()->mapToGlobal(place)); });
}

QAction* ItemList::addItemCommand(const CommandText& text, const std::function<void()>& run, bool needsItem)
{
    QAction* action = addCommand(m_menu, text, run);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!text.icon.isEmpty())
        m_bar->addAction(action);
    if (needsItem)
        m_itemCommands.append(action);
    return action;
}

void ItemList::addRenameCommand()
{
    addItemCommand({tr("Rename"), {}, Qt::Key_F2}, [this] { m_list->editItem(m_list->currentItem()); });
}

void ItemList::showAsTiles(QSize thumbnail)
{
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setSelectionRectVisible(false);
    m_list->setIconSize(thumbnail);
    m_list->setGridSize(thumbnail + QSize(18, 36));
    QFont small = m_list->font();
    small.setPixelSize(11);
    m_list->setFont(small);
}

void ItemList::allowReordering()
{
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    addItemCommand({tr("Move Up"), "up", Qt::ALT | Qt::Key_Up},
                   [this] { move(m_list->currentRow(), m_list->currentRow() - 1); });
    addItemCommand({tr("Move Down"), "down", Qt::ALT | Qt::Key_Down},
                   [this] { move(m_list->currentRow(), m_list->currentRow() + 1); });
}

bool ItemList::setEntries(const std::vector<Entry>& entries)
{
    const QScopedValueRollback filling(m_isFilling, true);
    const bool isResized = m_list->count() != std::ssize(entries);
    while (m_list->count() > std::ssize(entries))
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < std::ssize(entries); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const QString name = toQt(entries[row].name);
        const QString label = entries[row].label.isEmpty() ? name : entries[row].label;
        if (item->flags().testFlag(Qt::ItemIsEditable) && item->text() == label && item->data(itemNameRole) == name &&
            item->data(itemStatusRole) == entries[row].status)
            continue;
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(label);
        const QString whole = (label + '\n' + entries[row].status).trimmed();
        item->setToolTip(literalTip(whole));
        item->setData(Qt::AccessibleTextRole, whole);
        item->setData(itemStatusRole, entries[row].status);
        item->setData(itemStatusColorRole, entries[row].statusColor);
        item->setData(itemNameRole, name);
    }
    for (QAction* action : m_itemCommands)
        action->setEnabled(!entries.empty());
    constexpr int mostWithoutSearch = 40;
    m_search->setVisible(m_list->count() > mostWithoutSearch);
    if (isResized)
        m_search->clear();
    return isResized;
}

void ItemList::setPicturedEntries(RefKind kind)
{
    if (sharesArt(m_document.game(), m_art))
        return;
    m_art = withoutLevels(m_document.game());
    const Names names = m_art.declared(kind);
    std::vector<Entry> entries(names.size());
    std::ranges::transform(names, entries.begin(), [](const std::string& name) { return Entry{name}; });
    setEntries(entries);
    const Thumbnails thumbnails(m_art);
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setIcon(kind == RefKind::Type ? thumbnails.type(names[row])
                                                         : thumbnails.drawing(names[row]));
}

void ItemList::hideUnmatched()
{
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowHidden(row, !m_list->item(row)->text().contains(m_search->text(), Qt::CaseInsensitive));
}

void ItemList::setSelectedRows(const std::vector<int>& rows)
{
    const QScopedValueRollback filling(m_isFilling, true);
    QList<QListWidgetItem*> wanted;
    for (const int row : rows)
        if (QListWidgetItem* item = m_list->item(row))
            wanted.append(item);
    if (std::ranges::is_permutation(wanted, m_list->selectedItems()))
        return;
    m_list->setCurrentItem(wanted.value(0), QItemSelectionModel::ClearAndSelect);
    for (QListWidgetItem* item : wanted)
        item->setSelected(true);
}

void ItemList::reportSelection()
{
    std::vector<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    if (!m_isFilling && !rows.empty())
        pick(rows);
}

void ItemList::renameEverywhere(RefKind kind, const std::string& from, const std::string& to)
{
    if (const Result<> valid = checkNewName(m_document.game(), kind, to); !valid)
        showError(this, tr("It keeps its name."), valid.error());
    else
        m_document.edit(tr("Rename %1").arg(toQt(noun(kind))),
                        [&](Game& game, Selection& selection) { renameItem(game, selection, kind, from, to); });
}

bool ItemList::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    // The window has some of the same shortcuts, and Qt would run neither of two that match.
    for (QAction* action : m_menu->actions()) {
        if (action->shortcut() != QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination()) ||
            action->shortcut().isEmpty())
            continue;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            action->trigger();
        return true;
    }
    return false;
}

} // namespace brickloop
