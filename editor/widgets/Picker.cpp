#include "editor/widgets/Picker.h"

#include "editor/widgets/Commands.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPointer>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace brickloop {

namespace {

constexpr int entryDetailRole = Qt::UserRole;

bool hasIcons(const std::vector<Picker::Entry>& entries)
{
    return std::ranges::any_of(entries, [](const Picker::Entry& entry) { return !entry.icon.isNull(); });
}

/// Sets each detail beside its title. If any of them is too long for that, all are wrapped below their titles.
class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(QListWidget* list, const std::vector<Picker::Entry>& entries, int listWidth)
        : QStyledItemDelegate(list),
          m_metrics(list->fontMetrics()),
          m_left(hasIcons(entries) ? 36 : 6),
          m_textWidth(listWidth - list->verticalScrollBar()->sizeHint().width() - m_left - rightMargin),
          m_isStacked(std::ranges::any_of(entries, [this](const Picker::Entry& entry) {
              return !entry.detail.isEmpty() && !fitsBeside(entry.title, entry.detail);
          }))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        if (!isDetailBelow(index))
            return {100, lineHeight};
        return {100,
                lineHeight + m_metrics.boundingRect(0, 0, m_textWidth, 0, Qt::TextWordWrap, detailOf(index)).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QString title = std::exchange(item.text, {});
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect line(option.rect.left() + m_left, option.rect.top(), m_textWidth, lineHeight);
        painter->setPen(
            option.palette.color(QPalette::Active, isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                          m_metrics.elidedText(title, Qt::ElideRight, m_textWidth));
        if (!isSelected)
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
        if (isDetailBelow(index))
            painter->drawText(QRect(line.left(), line.bottom() - 5, m_textWidth, option.rect.height()),
                              Qt::TextWordWrap, detailOf(index));
        else
            painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, detailOf(index));
    }

private:
    static constexpr int lineHeight = 30;
    static constexpr int rightMargin = 8;

    static QString detailOf(const QModelIndex& index) { return index.data(entryDetailRole).toString(); }

    bool fitsBeside(const QString& title, const QString& detail) const
    {
        constexpr int gap = 20;
        return m_metrics.horizontalAdvance(title) + gap + m_metrics.horizontalAdvance(detail) <= m_textWidth;
    }

    /// The entry that is made of what is typed may be longer than all the others.
    bool isDetailBelow(const QModelIndex& index) const
    {
        return !detailOf(index).isEmpty() && (m_isStacked || !fitsBeside(index.data().toString(), detailOf(index)));
    }

    QFontMetrics m_metrics;
    int m_left;
    int m_textWidth;
    bool m_isStacked;
};

/// Lower is better: the title counts before the keywords, and they before the detail. Nothing if it does not match.
std::optional<std::pair<int, qsizetype>> matchRank(const Picker::Entry& entry, const QString& typed)
{
    const QStringList words = typed.split(' ');
    const auto hasAll = [&](const QString& text, const QString& prefix = {}) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return (prefix + text).contains(prefix + word, Qt::CaseInsensitive); });
    };
    const QString named = entry.title + ' ' + entry.keywords;
    if (entry.title.startsWith(typed, Qt::CaseInsensitive))
        return std::pair(entry.title.size() == typed.size() ? 0 : 1, 0);
    if (hasAll(entry.title, " "))
        return std::pair(2, 0);
    if (hasAll(named, " ")) {
        const QString keywords = ' ' + entry.keywords;
        return std::pair(3, keywords.left(keywords.indexOf(' ' + words.last(), 0, Qt::CaseInsensitive)).count(' '));
    }
    if (hasAll(named + ' ' + entry.detail))
        return std::pair(hasAll(entry.title) ? 4 : 5, 0);
    return std::nullopt;
}

} // namespace

void Picker::offer(QWidget* parent, const QString& prompt, std::vector<Entry> entries, const FromTyped& fromTyped)
{
    auto* picker = new Picker(parent, prompt, std::move(entries), fromTyped);
    const QWidget* window = parent->window();
    picker->move(window->mapToGlobal(QPoint((window->width() - picker->width()) / 2, 90)));
    picker->show();
    picker->m_search->setFocus();
}

Picker::Picker(QWidget* parent, const QString& prompt, std::vector<Entry> entries, FromTyped fromTyped)
    : QFrame(parent, Qt::Popup),
      m_entries(std::move(entries)),
      m_fromTyped(std::move(fromTyped)),
      m_search(new QLineEdit),
      m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameStyle(Box | Plain);
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, colors.color(QPalette::Highlight));
    setPalette(colors);
    setFixedSize(620, 440);
    m_search->setPlaceholderText(prompt);
    m_search->setAccessibleName(prompt);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches", "of a search"));
    m_list->setIconSize({24, 22});
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    layout->activate();
    m_list->setItemDelegate(new EntryDelegate(m_list, m_entries, m_list->contentsRect().width()));
    connect(m_search, &QLineEdit::textChanged, this, &Picker::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &Picker::chooseCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::chooseCurrent);
    filter();
}

void Picker::filter()
{
    const QString typed = m_search->text().simplified();
    std::multimap<std::pair<int, qsizetype>, int> byRank;
    for (int index = 0; index < std::ssize(m_entries); ++index)
        if (const auto rank = matchRank(m_entries[index], typed))
            byRank.emplace(*rank, index);
    m_matches.clear();
    for (const auto& [rank, index] : byRank)
        m_matches.push_back(m_entries[index]);
    if (m_fromTyped && !typed.isEmpty())
        m_matches.push_back(m_fromTyped(typed));

    m_list->clear();
    for (const Entry& entry : m_matches) {
        auto* item = new QListWidgetItem(entry.icon, entry.title, m_list);
        item->setData(entryDetailRole, entry.detail);
        item->setToolTip(literalTip(entry.detail));
    }
    if (m_matches.empty())
        (new QListWidgetItem(tr("Nothing matches."), m_list))->setFlags(Qt::NoItemFlags);
    else
        m_list->setCurrentRow(0);
}

void Picker::chooseCurrent()
{
    if (m_list->currentRow() < 0 || m_matches.empty())
        return;
    const std::function<void()> choose = m_matches[m_list->currentRow()].choose;
    // The choice may run a dialog, in which time the field that took Enter must not be deleted.
    setAttribute(Qt::WA_DeleteOnClose, false);
    close();
    const QPointer<Picker> self(this);
    choose();
    if (self)
        self->deleteLater();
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
