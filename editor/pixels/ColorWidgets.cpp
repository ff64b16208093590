#include "editor/pixels/ColorWidgets.h"

#include "editor/pixels/PixelPainting.h"

#include <QMouseEvent>

namespace brickloop {

namespace {
constexpr int colorBarPitch = 15;
constexpr int colorSampleWidth = 34;
} // namespace

Swatches::Swatches(const QString& name, int rows) : m_rows(rows)
{
    setAccessibleName(name);
    setFixedSize(usualSide * usualColumns, usualSide * rows);
}

void Swatches::setColors(std::vector<QRgb> colors)
{
    m_colors = std::move(colors);
    update();
}

void Swatches::setCurrent(QRgb color)
{
    m_current = color;
    update();
}

QRect Swatches::areaOf(int index) const
{
    const int side = std::ssize(m_colors) > qsizetype{usualColumns} * m_rows ? usualSide / 2 : usualSide;
    const int columns = width() / side;
    return {index % columns * side, index / columns * side, side, side};
}

void Swatches::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    for (int index = 0; index < std::ssize(m_colors); ++index) {
        paintCheckers(painter, areaOf(index));
        painter.fillRect(areaOf(index), QColor::fromRgba(m_colors[index]));
    }
    if (const auto found = std::ranges::find(m_colors, m_current); found != m_colors.end())
        paintOutline(painter, areaOf(static_cast<int>(found - m_colors.begin())).adjusted(1, 1, -1, -1));
}

void Swatches::mousePressEvent(QMouseEvent* event)
{
    for (int index = 0; index < std::ssize(m_colors); ++index)
        if (areaOf(index).contains(event->pos()))
            Q_EMIT chosen(m_colors[index]);
}

ColorBars::ColorBars()
{
    setAccessibleName(tr("Colour mixer"));
    setToolTip(tr("Hue, saturation, brightness and opacity"));
    setFixedSize(Swatches::usualSide * Swatches::usualColumns, 4 * colorBarPitch);
}

QColor ColorBars::colorOf(const Hsva& hsva)
{
    return QColor::fromHsvF(hsva[0], hsva[1], hsva[2], hsva[3]);
}

void ColorBars::setCurrent(QRgb color)
{
    if (color == colorOf(m_hsva).rgba())
        return;
    const QColor wanted = QColor::fromRgba(color);
    m_hsva = {wanted.hsvHueF() < 0 ? m_hsva[0] : wanted.hsvHueF(), wanted.hsvSaturationF(), wanted.valueF(),
              wanted.alphaF()};
    update();
}

QRect ColorBars::areaOf(int bar) const
{
    constexpr int left = colorSampleWidth + 6;
    return {left, bar * colorBarPitch + 1, width() - left - 2, colorBarPitch - 3};
}

void ColorBars::paintEvent(QPaintEvent*)
{
    constexpr int stops = 6;
    QPainter painter(this);
    const QRect sample(0, 1, colorSampleWidth, height() - 3);
    paintCheckers(painter, sample);
    painter.fillRect(sample, colorOf(m_hsva));
    for (int bar = 0; bar < std::ssize(m_hsva); ++bar) {
        const QRect area = areaOf(bar);
        QLinearGradient gradient(area.topLeft(), area.topRight());
        for (int stop = 0; stop <= stops; ++stop) {
            Hsva hsva = bar == 0 ? Hsva{0, 0.85F, 1, 1} : Hsva{m_hsva[0], m_hsva[1], m_hsva[2], 1};
            hsva.at(bar) = static_cast<float>(stop) / stops;
            gradient.setColorAt(hsva.at(bar), colorOf(hsva));
        }
        paintCheckers(painter, area);
        painter.fillRect(area, gradient);
        const double x = area.left() + m_hsva.at(bar) * (area.width() - 1.0);
        paintOutline(painter, QRectF(x - 1, area.top(), 3, area.height()));
    }
}

void ColorBars::mousePressEvent(QMouseEvent* event)
{
    m_draggedBar = event->pos().x() < colorSampleWidth ? -1 : std::clamp(event->pos().y() / colorBarPitch, 0, 3);
    mouseMoveEvent(event);
}

void ColorBars::mouseMoveEvent(QMouseEvent* event)
{
    if (m_draggedBar < 0)
        return;
    const QRect area = areaOf(m_draggedBar);
    m_hsva.at(m_draggedBar) =
        static_cast<float>(std::clamp((event->position().x() - area.left()) / (area.width() - 1), 0.0, 1.0));
    update();
    Q_EMIT chosen(colorOf(m_hsva).rgba());
}

} // namespace brickloop
