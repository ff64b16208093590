#include "editor/lab/Chart.h"

#include "editor/lab/CopyStyle.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace brickloop {

namespace {

/// The room for the title and for the time axis, in lines of text.
constexpr double linesAbove = 1.8;
constexpr double linesBelow = 1.4;

/// Round values within a range, at most about `count` of them.
std::vector<double> roundValues(double low, double high, double count)
{
    const double rough = (high - low) / count;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : rough > decade ? 2 : 1);
    std::vector<double> values;
    for (auto index = static_cast<qint64>(std::ceil(low / step - 1e-6));
         static_cast<double>(index) <= high / step + 1e-6; ++index)
        values.push_back(static_cast<double>(index) * step);
    return values;
}

/// The same, but never fewer than the two that give an axis its scale.
std::vector<double> axisMarks(double low, double high, double count)
{
    // A step is at most 2.5 times the range over the count, so five always gives two.
    constexpr int safeCount = 5;
    std::vector<double> marks = roundValues(low, high, std::max(count, 2.0));
    for (int finer = 3; marks.size() < 2 && finer <= safeCount; ++finer)
        marks = roundValues(low, high, finer);
    return marks;
}

/// Without the points that lie within a pixel or so of the last one kept: a fast machine has thousands.
QPolygonF thinned(const QPolygonF& points)
{
    QPolygonF kept;
    for (const QPointF& point : points)
        if (kept.isEmpty() || &point == &points.back() || (point - kept.back()).manhattanLength() >= 2)
            kept << point;
    return kept;
}

} // namespace

Chart::Chart(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    setAccessibleName(m_plot.title);
    update();
}

std::vector<double> Chart::valueMarks() const
{
    const double line = fontMetrics().height();
    return axisMarks(m_plot.bottom, m_plot.top, (height() / line - linesAbove - linesBelow) / 1.3);
}

QRectF Chart::plotArea() const
{
    // Most labels fit the least width, so the plot seldom shifts as its scale changes.
    int labelWidth = fontMetrics().horizontalAdvance(locale().toString(8888.0));
    for (const double value : valueMarks())
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(locale().toString(value)));
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(labelWidth + 10, line * linesAbove, -line * 1.9, -line * linesBelow);
}

QPointF Chart::toPixel(QPointF point, const QRectF& area) const
{
    return {area.left() + area.width() * (point.x() - m_plot.from) / (m_plot.to - m_plot.from),
            area.bottom() - area.height() * (point.y() - m_plot.bottom) / (m_plot.top - m_plot.bottom)};
}

void Chart::paintAxes(QPainter& painter, const QRectF& area) const
{
    const double line = fontMetrics().height();
    const auto mark = [&](const QLineF& rule, const QRectF& box, Qt::Alignment alignment, const QString& label) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(rule.toLine());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip, label);
    };
    for (const double value : valueMarks()) {
        const double y = toPixel({0, value}, area).y();
        mark({area.left(), y, area.right(), y}, {0, y - line / 2, area.left() - 6, line},
             Qt::AlignRight | Qt::AlignVCenter, locale().toString(value));
    }
    for (const double time : axisMarks(m_plot.from, m_plot.to, area.width() / line / 3.5)) {
        const double x = toPixel({time, 0}, area).x();
        mark({x, area.bottom(), x, area.bottom() + 4}, {x - 50, area.bottom() + 4, 100, line}, Qt::AlignCenter,
             tr("%L1 s").arg(time));
    }
}

void Chart::paintGuide(QPainter& painter, const QRectF& area) const
{
    const QLineF guide(toPixel(m_plot.guide->p1(), area), toPixel(m_plot.guide->p2(), area));
    painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
    painter.drawLine(guide);
    // The legend is in the title's row, where no line can run through it.
    const double line = fontMetrics().height();
    const double left = width() - fontMetrics().horizontalAdvance(m_plot.guideName) - 8;
    if (left - 2.2 * line < fontMetrics().horizontalAdvance(m_plot.title) * 1.08 + 8)
        return;
    painter.drawLine(QLineF(left - 1.6 * line, 4 + line / 2, left - 5, 4 + line / 2));
    painter.drawText(QRectF(left, 4, width(), line), m_plot.guideName);
}

void Chart::paintLines(QPainter& painter, const QRectF& area) const
{
    // Each line is thinner than the one under it, so that lines that coincide all show.
    const double unit = fontMetrics().height() / 12.0;
    double thickness = unit * (m_plot.isFilled ? 1.5 : 0.5 + static_cast<double>(m_plot.lines.size()));
    for (const Plot::Line& line : m_plot.lines) {
        QPolygonF pixels;
        for (const QPointF point : line.points)
            pixels << toPixel(point, area);
        pixels = thinned(pixels);
        const QColor color = copyColor(line.copy, palette());
        painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::SquareCap));
        // Qt strokes separate segments far faster than one long wide line.
        for (qsizetype index = 1; index < pixels.size(); ++index)
            painter.drawLine(pixels[index - 1], pixels[index]);
        if (!m_plot.isFilled) {
            thickness -= unit;
        } else if (!pixels.isEmpty()) {
            pixels << QPointF(pixels.back().x(), area.bottom()) << QPointF(pixels.front().x(), area.bottom());
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, 45));
            painter.drawPolygon(pixels);
        }
    }
}

void Chart::paintCopyLetters(QPainter& painter, const QRectF& area) const
{
    std::vector<std::pair<double, int>> ends;
    for (const Plot::Line& line : m_plot.lines)
        if (!line.points.empty())
            ends.emplace_back(std::clamp(toPixel(line.points.back(), area).y(), area.top(), area.bottom()), line.copy);
    std::ranges::sort(ends);
    // Pushed apart downward, then back up into the chart.
    const double gap = fontMetrics().ascent();
    for (std::size_t index = 1; index < ends.size(); ++index)
        ends[index].first = std::max(ends[index].first, ends[index - 1].first + gap);
    double lowest = area.bottom();
    for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
        const double y = std::min(end->first, lowest);
        lowest = y - gap;
        painter.setPen(copyColor(end->second, palette()));
        painter.drawText(QRectF(area.right() + 8, y - gap, 2 * gap, 2 * gap), Qt::AlignVCenter,
                         copyLetter(end->second));
    }
}

void Chart::paintEvent(QPaintEvent*)
{
    const QRectF area = plotArea();
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    paintAxes(painter, area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area.adjusted(0, -5, 3, 5).toRect());
    paintLines(painter, area);
    painter.setClipping(false);
    if (m_plot.guide)
        paintGuide(painter, area);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect().adjusted(8, 4, 0, 0), m_plot.title);
    paintCopyLetters(painter, area);
}

} // namespace brickloop
