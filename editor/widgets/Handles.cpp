#include "editor/widgets/Handles.h"

#include <QPainter>

namespace brickloop {

std::vector<Handles::Grip> Handles::grips() const
{
    std::vector<Grip> all{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, 0}};
    constexpr double roomForSideGrip = 14;
    if (m_frame.xAxis.length() * m_box.width() * m_zoom > roomForSideGrip)
        all.insert(all.end(), {{0, -1}, {0, 1}});
    if (m_frame.yAxis.length() * m_box.height() * m_zoom > roomForSideGrip)
        all.insert(all.end(), {{-1, 0}, {1, 0}});
    return all;
}

Vec2 Handles::placeOf(Grip grip) const
{
    if (grip == Grip())
        return m_frame.map(pointOf({0, -1})) - m_frame.yAxis.unit() * (24 / m_zoom);
    return m_frame.map(pointOf(grip)) + (m_frame.xAxis.unit() * grip.x + m_frame.yAxis.unit() * grip.y) * (5 / m_zoom);
}

std::optional<Handles::Grip> Handles::gripAt(Vec2 point) const
{
    for (const Grip grip : grips())
        if ((placeOf(grip) - point).length() * m_zoom <= 6)
            return grip;
    return std::nullopt;
}

Qt::CursorShape Handles::cursorAt(Vec2 point) const
{
    const std::optional<Grip> grip = gripAt(point);
    if (!grip || grip == Grip())
        return grip ? Qt::PointingHandCursor : Qt::ArrowCursor;
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    return shapes.at(
        std::lround(((m_frame.xAxis.unit() * grip->x + m_frame.yAxis.unit() * grip->y).angle() + 360) / 45) % 4);
}

Reshape Handles::dragged(Grip grip, const Pointer& pointer, const std::function<Vec2(Vec2)>& snap) const
{
    if (grip == Grip()) {
        const double step = pointer.withShift() ? 15 : 1;
        return Reshape::rotate(
            m_pivot,
            std::round(wrapDegrees((pointer.at - m_pivot).angle() - (pointer.start - m_pivot).angle()) / step) * step);
    }
    const std::optional<Transform> toBox = m_frame.inverse();
    if (!toBox)
        return {};
    const Vec2 anchor = pointOf(-grip);
    const Vec2 before = pointOf(grip) - anchor;
    const Vec2 after = toBox->map(snap(m_frame.map(pointOf(grip)) + pointer.at - pointer.start)) - anchor;
    const auto factor = [](double now, double then) { return then == 0 ? 1 : std::max(0.01, now / then); };
    Vec2 factors{factor(after.x, before.x), factor(after.y, before.y)};
    if (pointer.withShift())
        factors = Vec2{1, 1} * (grip.x == 0 ? factors.y : grip.y == 0 ? factors.x : std::max(factors.x, factors.y));
    return Reshape::stretch(m_frame.map(anchor), factors, m_frame.xAxis.angle());
}

void Handles::paint(QPainter& painter, const QTransform& toPixels) const
{
    painter.setPen(QPen(QColor(selectionColor), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon((toQt(m_frame) * toPixels).map(QPolygonF(toQt(m_box))));
    painter.drawLine(toPixels.map(toQt(m_frame.map(pointOf({0, -1})))), toPixels.map(toQt(placeOf({}))));
    for (const Grip grip : grips())
        paintGrip(painter, toPixels.map(toQt(placeOf(grip))), grip == Grip());
}

void paintCaption(QPainter& painter, const QRectF& pixels, const QString& text, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlayShade(190));
    painter.drawRoundedRect(pixels, 3, 3);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(color);
    painter.drawText(pixels, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void paintMarquee(QPainter& painter, const QRectF& pixels)
{
    QColor wash(selectionColor);
    painter.setPen(QPen(wash, 1));
    wash.setAlpha(40);
    painter.setBrush(wash);
    painter.drawRect(pixels);
}

void paintGrip(QPainter& painter, QPointF pixel, bool isRound, bool isFilled)
{
    painter.setPen(QPen(isFilled ? Qt::white : QColor(selectionColor), 1.2));
    painter.setBrush(isFilled ? QColor(selectionColor) : Qt::white);
    if (isRound)
        painter.drawEllipse(pixel, 4, 4);
    else
        painter.drawRect(QRectF(pixel - QPointF(3.5, 3.5), QSizeF(7, 7)));
}

} // namespace brickloop
