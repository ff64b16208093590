#include "editor/autopilot/DifficultyChart.h"

#include "editor/widgets/Commands.h"
#include "gamecore/paint/QtTypes.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace brickloop {

DifficultyChart::DifficultyChart(Document& document, const LevelTester& tester) : m_document(document), m_tester(tester)
{
    setAccessibleName(tr("Share of wins by level"));
    setMinimumSize(120, 90);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&tester, &LevelTester::changed, this, qOverload<>(&QWidget::update));
}

std::optional<double> DifficultyChart::shareOf(int level) const
{
    const auto report = m_tester.reportOn(level);
    if (!report || !report->difficulty || report->difficulty->plays == 0)
        return std::nullopt;
    return report->difficulty->shareOfWins();
}

QRectF DifficultyChart::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100%") + 12, line + 22, -8, -line - 4);
}

QRectF DifficultyChart::columnOf(int level) const
{
    const QRectF area = plotArea();
    const double width = area.width() / levelCount();
    return {area.left() + level * width, area.top(), width, area.height()};
}

int DifficultyChart::levelAt(QPointF pixel) const
{
    const int level = static_cast<int>(std::floor((pixel.x() - plotArea().left()) / plotArea().width() * levelCount()));
    return level >= 0 && level < levelCount() ? level : -1;
}

QString DifficultyChart::describeColumn(int level) const
{
    const auto report = m_tester.reportOn(level);
    const std::optional<double> share = shareOf(level);
    return QString("%1  %2\n%3")
        .arg(QString::number(level + 1), toQt(m_document.game().levels[level]->name),
             share    ? tr("Wins %1% of plays").arg(qRound(*share * 100))
             : report ? verdictTitle(report->test.verdict)
                      : tr("Not tested"));
}

bool DifficultyChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int level = levelAt(help->pos());
    QToolTip::showText(help->globalPos(), level < 0 ? QString() : literalTip(describeColumn(level)), this);
    return true;
}

void DifficultyChart::mousePressEvent(QMouseEvent* event)
{
    if (const int level = levelAt(event->position()); level >= 0)
        Q_EMIT levelClicked(level);
}

void DifficultyChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF area = plotArea();
    const int line = fontMetrics().height();
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawText(QRect(8, 9, width() - 8, line), Qt::AlignLeft, accessibleName());
    painter.setFont(font());
    if (const int selected = m_document.selection().level; selected < levelCount())
        painter.fillRect(columnOf(selected), palette().base());
    for (const int percent : {0, 50, 100}) {
        const int y = qRound(area.bottom() - area.height() * percent / 100);
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - line / 2.0, area.left() - 4, line), Qt::AlignRight, QString("%1%").arg(percent));
    }
    const int labelWidth = fontMetrics().horizontalAdvance(QString::number(levelCount())) + 6;
    const int labelStep = static_cast<int>(std::ceil(labelWidth * levelCount() / area.width()));
    for (int level = 0; level < levelCount(); ++level) {
        const QRectF column = columnOf(level);
        const auto label = [&](double top, const QString& text) {
            painter.drawText(QRectF(column.left(), top, column.width(), line), Qt::AlignCenter | Qt::TextDontClip,
                             text);
        };
        if (level % labelStep == 0)
            label(area.bottom() + 2, QString::number(level + 1));
        if (const std::optional<double> share = shareOf(level)) {
            // A level that was never won still gets a sliver, which tells it from one with no estimate.
            const double height = std::max(2.0, area.height() * *share);
            const double width = std::clamp(column.width() * 0.7, 1.0, 40.0);
            painter.fillRect(QRectF(column.center().x() - width / 2, area.bottom() - height, width, height),
                             palette().highlight());
        } else if (const auto report = m_tester.reportOn(level); report && !report->test.win && labelStep == 1) {
            label(area.bottom() - line, verdictSign(report->test.verdict));
        }
    }
}

} // namespace brickloop
