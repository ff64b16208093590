#include "editor/rules/LineLayout.h"

#include "editor/document/RuleEdits.h"
#include "editor/widgets/Colors.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace brickloop {

namespace {

constexpr int lineHeight = 26;
constexpr int iconWidth = 26;
constexpr int gutterWidth = 20;
constexpr int foldWidth = 18;
constexpr int indentWidth = 24;
/// Always kept free for a problem's sign, so that a problem never makes a line wrap.
constexpr int signWidth = 28;
constexpr int rightMargin = 10;

/// A value, which is drawn on a rounded background and can be clicked.
bool isChip(const Word& word)
{
    return !word.field.empty();
}

bool isCaption(const RuleLine& line)
{
    return line.kind == RuleLine::Kind::Title || line.kind == RuleLine::Kind::Heading;
}

bool startsRule(const RuleLine& line)
{
    return !isCaption(line) && roleAt(line.location) == Role::Trigger;
}

/// How much of the text goes on this line: all, or up to a space. At the start of a line it is never nothing.
qsizetype fittingLength(const QString& text, const QFontMetrics& metrics, int room, bool startsLine)
{
    const auto fits = [&](qsizetype count) { return metrics.horizontalAdvance(text.left(count)) <= room; };
    if (fits(text.size()))
        return text.size();
    qsizetype count = 0;
    for (qsizetype next = 0; (next = text.indexOf(' ', next) + 1) > 0 && fits(next);)
        count = next;
    if (count > 0 || !startsLine)
        return count;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    count = letters.toNextBoundary();
    while (letters.toNextBoundary() > 0 && fits(letters.position()))
        count = letters.position();
    return count;
}

} // namespace

LineLayout::LineLayout(const RuleLine& line, const QFont& font, int width) : m_line(line), m_font(font), m_width(width)
{
    const int top = line.kind == RuleLine::Kind::Heading ? 10 : isCaption(line) || startsRule(line) ? 8 : 0;
    m_start = {isCaption(line) ? gutterWidth : indentation(line.depth), top + (line.note.isEmpty() ? 1 : 21)};
    const QPoint end = placeWords(m_start);
    int bottom = end.y() + lineHeight + 1;
    if (line.problem) {
        const int wanted = signWidth + QFontMetrics(smallFont()).horizontalAdvance(toQt(line.problem->message)) + 4;
        m_problem = {end, QSize(std::min(wanted, width - rightMargin - end.x()), lineHeight)};
    }
    if (!line.status.isEmpty()) {
        m_status = {m_start.x(), bottom - 2, width - rightMargin - 6 - m_start.x(), 0};
        m_status.setHeight(QFontMetrics(smallFont()).boundingRect(m_status, Qt::TextWordWrap, line.status).height());
        bottom += m_status.height() + 2;
    }
    m_card = {gutterWidth, top, width - gutterWidth - rightMargin, bottom - top};
}

QFont LineLayout::fontOf(const Word& word) const
{
    QFont font = m_font;
    font.setPixelSize(m_line.kind == RuleLine::Kind::Title ? 18 : m_line.kind == RuleLine::Kind::Adder ? 13 : 14);
    font.setBold(word.style == Word::Style::Keyword);
    return font;
}

QFont LineLayout::smallFont() const
{
    QFont font = m_font;
    font.setPixelSize(12);
    return font;
}

int LineLayout::indentation(int depth) const
{
    // The deepest levels take less room, so that their sentences keep some.
    constexpr int roomyLevels = 8;
    return gutterWidth + 4 + foldWidth + indentWidth * std::min(depth, roomyLevels) +
           8 * std::max(0, depth - roomyLevels);
}

QPoint LineLayout::placeWords(QPoint cursor)
{
    const int hangingIndent = cursor.x() + 12;
    for (std::size_t index = 0; index < m_line.words.size(); ++index) {
        const Word& word = m_line.words[index];
        const QFontMetrics metrics(fontOf(word));
        bool hasIcon = !m_line.icons[index].isNull();
        for (QString rest = word.text; !rest.isEmpty();) {
            const int extra = (hasIcon ? iconWidth + 4 : 0) + (isChip(word) ? 10 : 0);
            const int room = m_width - rightMargin - signWidth - cursor.x() - extra;
            const qsizetype count = fittingLength(rest, metrics, room, cursor.x() <= hangingIndent);
            if (count == 0) {
                cursor = {hangingIndent, cursor.y() + lineHeight};
                continue;
            }
            const QString text = rest.left(count);
            m_runs.push_back({index, text, QRect(cursor, QSize(extra + metrics.horizontalAdvance(text), lineHeight)),
                              std::exchange(hasIcon, false)});
            cursor.rx() += m_runs.back().box.width();
            rest.remove(0, text.size());
        }
    }
    return cursor;
}

QRect LineLayout::sentence() const
{
    return {QPoint(m_start.x(), m_card.top()), m_card.bottomRight()};
}

QRect LineLayout::foldButton() const
{
    return m_line.fold == RuleLine::Fold::None ? QRect()
                                               : QRect(m_start.x() - foldWidth, m_start.y(), foldWidth, lineHeight);
}

QRect LineLayout::gutter() const
{
    return m_line.kind == RuleLine::Kind::Block && startsRule(m_line) ? QRect(0, m_start.y(), gutterWidth, lineHeight)
                                                                      : QRect();
}

QRect LineLayout::valueBox(const std::string& field) const
{
    const auto found = std::ranges::find(m_runs, field, [&](const Run& run) { return m_line.words[run.word].field; });
    return found == m_runs.end() || field.empty() ? QRect() : found->box;
}

std::string LineLayout::fieldAt(QPoint point) const
{
    for (const Run& run : m_runs)
        if (run.box.contains(point))
            return m_line.words[run.word].field;
    return m_problem.contains(point) && placeOf(m_line.problem->location) == m_line.location
               ? m_line.problem->location.field
               : "";
}

void LineLayout::paint(QPainter& painter, const QPalette& palette, bool isSelected) const
{
    if (!isCaption(m_line))
        paintCard(painter, palette, isSelected);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter, palette);
    painter.setOpacity(m_line.isEnabled ? 1 : 0.45);
    for (const Run& run : m_runs)
        paintRun(painter, palette, run);
}

void LineLayout::paintCard(QPainter& painter, const QPalette& palette, bool isSelected) const
{
    const Role role = roleAt(m_line.location);
    if (m_line.kind == RuleLine::Kind::Block || role == Role::Action) {
        painter.fillRect(m_card, palette.alternateBase());
        painter.fillRect(QRect(m_card.topLeft(), QSize(3, m_card.height())),
                         role == Role::Behaviour ? QColor(80, 190, 140) : QColor(240, 175, 70));
    }
    // A rule's own actions need no guide: the card shows where they end.
    for (int depth = m_line.location.rule < 0 ? 0 : 1; depth < m_line.depth; ++depth)
        painter.fillRect(indentation(depth) + 3, m_card.top(), 2, m_card.height(),
                         withAlpha(palette.color(QPalette::PlaceholderText), 80));
    if (isSelected)
        painter.fillRect(m_card, withAlpha(palette.color(QPalette::Highlight), 70));
}

void LineLayout::paintMarks(QPainter& painter, const QPalette& palette) const
{
    const QColor faint = palette.color(QPalette::PlaceholderText);
    painter.setPen(Qt::NoPen);
    if (m_line.hasBreakpoint) {
        painter.setBrush(QColor(240, 72, 79));
        painter.drawEllipse(QRectF(gutter()).center(), 5.5, 5.5);
    }
    if (m_line.fold != RuleLine::Fold::None) {
        const QPointF middle = QRectF(foldButton()).center();
        const QTransform turn =
            QTransform::fromTranslate(middle.x(), middle.y()).rotate(m_line.fold == RuleLine::Fold::Open ? 90 : 0);
        painter.setBrush(faint);
        painter.drawPolygon(turn.map(QPolygonF({{-2, -4}, {3, 0}, {-2, 4}})));
    }
    painter.setPen(faint);
    painter.setFont(m_font);
    const QRect note = sentence().adjusted(0, 4, -6, 0);
    painter.drawText(note, Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_line.note, Qt::ElideRight, note.width()));
    painter.setFont(smallFont());
    painter.drawText(m_status, Qt::TextWordWrap, m_line.status);
    if (m_problem.isEmpty())
        return;
    symbol("problem").paint(&painter, QRect(m_problem.left() + 8, m_problem.top() + 5, 16, 16));
    const QRect words = m_problem.adjusted(signWidth, 0, 0, 0);
    painter.setPen(palette.color(QPalette::BrightText));
    painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(toQt(m_line.problem->message), Qt::ElideRight, words.width()));
}

void LineLayout::paintRun(QPainter& painter, const QPalette& palette, const Run& run) const
{
    // In the order of Word::Style.
    constexpr std::array roles{QPalette::Text, QPalette::Text, QPalette::Link, QPalette::PlaceholderText,
                               QPalette::BrightText};
    const Word& word = m_line.words[run.word];
    const Word::Style style = m_line.kind == RuleLine::Kind::Heading ? Word::Style::Faint : word.style;
    const QColor color = palette.color(roles.at(static_cast<std::size_t>(style)));
    QRect box = run.box;
    if (isChip(word)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(color, 30));
        painter.drawRoundedRect(box.adjusted(0, 2, 0, -2), 5, 5);
        box.adjust(5, 0, 0, 0);
    }
    if (run.hasIcon) {
        m_line.icons[run.word].paint(&painter, QRect(box.left(), box.top() + 4, iconWidth, lineHeight - 8));
        box.adjust(iconWidth + 4, 0, 0, 0);
    }
    painter.setFont(fontOf(word));
    painter.setPen(color);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, run.text);
}

} // namespace brickloop
