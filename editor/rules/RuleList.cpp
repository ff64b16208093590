#include "editor/rules/RuleList.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace brickloop {

namespace {

constexpr int lineHeight = 26;
constexpr int iconWidth = 26;

/// A piece of a word that fits on one line, placed within the row.
struct Run {
    const Word* word;
    QString text;
    QRect box;
    bool hasIcon;
};

QFont fontOf(const Word& word, QFont font)
{
    font.setPixelSize(14);
    font.setBold(word.style == Word::Style::Keyword);
    return font;
}

bool isChip(const Word& word)
{
    return word.style == Word::Style::Setting;
}

bool startsCard(const RuleLine& line)
{
    return line.kind == RuleLine::Kind::Heading || line.role == Role::Trigger;
}

int topMarginOf(const RuleLine& line)
{
    return line.kind == RuleLine::Kind::Heading ? 14 : startsCard(line) ? 8 : 0;
}

std::vector<Run> layOut(const RuleLine& line, const QFont& font, int width)
{
    const int left = line.kind == RuleLine::Kind::Heading ? 10 : line.role == Role::Action ? 48 : 22;
    QPoint pen(left, topMarginOf(line) + (line.note.isEmpty() ? 2 : 22));
    std::vector<Run> runs;
    for (const Word& word : line.words) {
        const QFontMetrics metrics(fontOf(word, font));
        bool hasIcon = !word.icon.isNull();
        for (QString rest = word.text; !rest.isEmpty();) {
            const int extra = (hasIcon ? iconWidth + 4 : 0) + (isChip(word) ? 10 : 0);
            const auto fits = [&](qsizetype count) {
                return pen.x() + extra + metrics.horizontalAdvance(rest.left(count)) <= width - 16;
            };
            qsizetype count = rest.size();
            while (count > 0 && !fits(count))
                count = count > 1 ? rest.lastIndexOf(' ', count - 2) + 1 : 0;
            if (count == 0 && pen.x() > left + 12) {
                pen = {left + 12, pen.y() + lineHeight};
                continue;
            }
            const QString text = count == 0 ? rest : rest.left(count);
            runs.push_back({&word, text, QRect(pen, QSize(extra + metrics.horizontalAdvance(text), lineHeight)),
                            std::exchange(hasIcon, false)});
            pen.rx() += runs.back().box.width();
            rest.remove(0, text.size());
        }
    }
    return runs;
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace

class RuleList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RuleList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const std::vector<Run> runs = index.row() < std::ssize(m_list.m_lines)
                                          ? layOut(m_list.m_lines[index.row()], option.font, m_list.viewport()->width())
                                          : std::vector<Run>();
        return {100, runs.empty() ? lineHeight : runs.back().box.bottom() + 3};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const RuleLine& line = m_list.m_lines.at(index.row());
        const QPalette& palette = option.palette;
        const QRect card = option.rect.adjusted(10, topMarginOf(line), -10, 0);
        painter->save();
        if (line.kind == RuleLine::Kind::Block || line.role == Role::Action) {
            painter->fillRect(card, palette.alternateBase());
            painter->fillRect(QRect(card.topLeft(), QSize(3, card.height())),
                              line.role == Role::Behaviour ? QColor(80, 190, 140) : QColor(240, 175, 70));
        }
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(card, withAlpha(palette.color(QPalette::Highlight), 70));
        painter->setOpacity(line.isEnabled ? 1 : 0.45);
        painter->setPen(palette.color(QPalette::PlaceholderText));
        painter->drawText(card.adjusted(12, 4, -6, 0),
                          option.fontMetrics.elidedText(line.note, Qt::ElideRight, card.width() - 18));
        painter->setRenderHint(QPainter::Antialiasing);
        for (const Run& run : layOut(line, option.font, m_list.viewport()->width()))
            paintRun(*painter, run, run.box.translated(option.rect.topLeft()), option);
        painter->restore();
    }

private:
    static void paintRun(QPainter& painter, const Run& run, QRect box, const QStyleOptionViewItem& option)
    {
        constexpr std::array roles{QPalette::Text,       QPalette::Text,
                                   QPalette::Link,       QPalette::PlaceholderText,
                                   QPalette::BrightText, QPalette::PlaceholderText};
        if (isChip(*run.word)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(option.palette.color(QPalette::Link), 30));
            painter.drawRoundedRect(box.adjusted(0, 2, 0, -2), 5, 5);
            box.adjust(5, 0, 0, 0);
        }
        if (run.hasIcon) {
            run.word->icon.paint(&painter, QRect(box.left(), box.top() + 4, iconWidth, lineHeight - 8));
            box.adjust(iconWidth + 4, 0, 0, 0);
        }
        painter.setFont(fontOf(*run.word, option.font));
        painter.setPen(option.palette.color(roles.at(static_cast<std::size_t>(run.word->style))));
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, run.text);
    }

    RuleList& m_list;
};

RuleList::RuleList()
{
    setAccessibleName(tr("Rules"));
    setItemDelegate(new Delegate(*this));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void RuleList::setLines(std::vector<RuleLine> lines)
{
    while (count() > std::ssize(lines))
        delete item(count() - 1);
    m_lines = std::move(lines);
    for (int row = 0; row < std::ssize(m_lines); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(m_lines[row].text());
        entry->setFlags(m_lines[row].kind == RuleLine::Kind::Heading ? Qt::NoItemFlags
                                                                     : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    doItemsLayout();
}

void RuleList::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || !index.isValid() || index.row() != currentRow())
        return;
    std::string field;
    for (const Run& run : layOut(m_lines[index.row()], font(), viewport()->width()))
        if (run.box.contains(event->position().toPoint() - visualRect(index).topLeft()))
            field = run.word->field;
    Q_EMIT lineActivated(index.row(), field);
}

void RuleList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || currentRow() < 0) {
        QListWidget::keyPressEvent(event);
        return;
    }
    const std::vector<Word>& words = m_lines[currentRow()].words;
    const auto editable =
        std::find_if(words.rbegin(), words.rend(), [](const Word& word) { return !word.field.empty(); });
    Q_EMIT lineActivated(currentRow(), editable == words.rend() ? std::string() : std::string(editable->field));
}

} // namespace brickloop
