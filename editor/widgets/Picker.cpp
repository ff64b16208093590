#include "editor/widgets/Picker.h"

#include "editor/widgets/Commands.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace brickloop {

namespace {

constexpr int entryIndexRole = Qt::UserRole;
constexpr int entryDetailRole = Qt::UserRole + 1;

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {100, 30}; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect rest =
            option.rect.adjusted(option.fontMetrics.horizontalAdvance(index.data().toString()) + 56, 0, -8, 0);
        painter->setPen(option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(
            rest, Qt::AlignRight | Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data(entryDetailRole).toString(), Qt::ElideRight, rest.width()));
    }
};

} // namespace

void Picker::offer(QWidget* parent, const QString& prompt, std::vector<Entry> entries)
{
    auto* picker = new Picker(parent, prompt, std::move(entries));
    const QWidget* window = parent->window();
    picker->move(window->mapToGlobal(QPoint((window->width() - picker->width()) / 2, 90)));
    picker->show();
    picker->m_search->setFocus();
}

Picker::Picker(QWidget* parent, const QString& prompt, std::vector<Entry> entries)
    : QFrame(parent, Qt::Popup), m_entries(std::move(entries)), m_search(new QLineEdit), m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameStyle(Box | Plain);
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, colors.color(QPalette::Highlight));
    setPalette(colors);
    resize(620, 440);
    m_search->setPlaceholderText(prompt);
    m_search->setAccessibleName(prompt);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setIconSize({24, 22});
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &Picker::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &Picker::chooseCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::chooseCurrent);
    filter();
}

void Picker::filter()
{
    const QString typed = m_search->text().simplified();
    const QStringList words = typed.split(' ');
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::multimap<int, int> byRank;
    for (int index = 0; index < std::ssize(m_entries); ++index)
        if (const Entry& entry = m_entries[index]; hasAll(entry.title + ' ' + entry.detail))
            byRank.emplace(entry.title.compare(typed, Qt::CaseInsensitive) == 0 ? 0
                           : entry.title.startsWith(typed, Qt::CaseInsensitive) ? 1
                           : hasAll(entry.title)                                ? 2
                                                                                : 3,
                           index);
    m_list->clear();
    for (const auto& [rank, index] : byRank) {
        auto* item = new QListWidgetItem(m_entries[index].icon, m_entries[index].title, m_list);
        item->setData(entryIndexRole, index);
        item->setData(entryDetailRole, m_entries[index].detail);
        item->setToolTip(literalTip(m_entries[index].detail));
    }
    m_list->setCurrentRow(0);
}

void Picker::chooseCurrent()
{
    if (!m_list->currentItem())
        return;
    const std::function<void()> choose = m_entries[m_list->currentItem()->data(entryIndexRole).toInt()].choose;
    close();
    choose();
}

bool Picker::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress ||
        !QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
            static_cast<QKeyEvent*>(event)->key()))
        return false;
    QApplication::sendEvent(m_list, event);
    return true;
}

} // namespace brickloop
