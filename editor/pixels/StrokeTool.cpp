#include "editor/pixels/StrokeTool.h"

#include "editor/pixels/PixelPainting.h"

namespace brickloop {

StrokeTool::StrokeTool(PixelCanvas& canvas, Kind kind, QString label)
    : m_canvas(canvas), m_kind(kind), m_label(std::move(label))
{
    QObject::connect(&canvas.session(), &PixelSession::pictureReplaced, &canvas, [this] {
        m_pictureAtPress = {};
        m_last.reset();
    });
}

bool StrokeTool::picks(const Pointer& pointer) const
{
    return m_kind == Kind::Picker || pointer.withControl() || pointer.modifiers.testFlag(Qt::AltModifier);
}

void StrokeTool::pick(QPoint pixel) const
{
    const QImage& picture = m_canvas.session().picture();
    const auto paintedPixels = m_canvas.brush.paintedPixels(pixel, picture.size());
    // A clear colour would make every tool an eraser, with nothing to show why.
    if (!paintedPixels.isEmpty() && qAlpha(picture.pixel(paintedPixels.front())) > 0)
        Q_EMIT m_canvas.colorPicked(picture.pixel(paintedPixels.front()));
}

void StrokeTool::press(const Pointer& pointer)
{
    if (m_canvas.session().picture().isNull())
        return;
    if (!picks(pointer)) {
        m_pictureAtPress = m_canvas.session().picture();
        m_color = m_kind == Kind::Eraser || pointer.button == Qt::RightButton ? 0 : m_canvas.brush.color;
        m_isStraight = isFreehand() && pointer.withShift();
        m_start = m_isStraight && m_last ? *m_last : m_canvas.pixelAt(pointer.at);
        m_last = m_start;
    }
    if (m_kind == Kind::Fill && !m_pictureAtPress.isNull()) {
        QImage picture = m_pictureAtPress;
        PixelPen(picture, m_canvas.brush, m_color).fill(m_start, !pointer.withShift());
        m_canvas.session().preview(picture);
    }
    drag(pointer);
}

void StrokeTool::drawShape(PixelPen& pen, QPoint to, bool isConstrained) const
{
    if (m_kind == Kind::Line) {
        pen.line(m_start, isConstrained ? snapLineEnd(m_start, to) : to);
        return;
    }
    if (const QPoint delta = to - m_start; isConstrained) {
        const int side = std::max(std::abs(delta.x()), std::abs(delta.y()));
        to = m_start + QPoint(delta.x() < 0 ? -side : side, delta.y() < 0 ? -side : side);
    }
    if (m_kind == Kind::Rectangle)
        pen.rectangle(QRect::span(m_start, to));
    else
        pen.ellipse(QRect::span(m_start, to));
}

void StrokeTool::drag(const Pointer& pointer)
{
    const QPoint at = m_canvas.pixelAt(pointer.at);
    if (m_pictureAtPress.isNull() && picks(pointer) && !m_canvas.session().picture().isNull())
        pick(at);
    if (m_pictureAtPress.isNull() || m_kind == Kind::Fill)
        return;
    QImage picture = isFreehand() && !m_isStraight ? m_canvas.session().picture() : m_pictureAtPress;
    PixelPen pen(picture, m_canvas.brush, m_color);
    if (isFreehand())
        pen.line(m_isStraight ? m_start : *m_last, at);
    else
        drawShape(pen, at, pointer.withShift());
    m_last = at;
    m_canvas.session().preview(picture);
}

void StrokeTool::release(const Pointer&)
{
    if (!std::exchange(m_pictureAtPress, {}).isNull())
        m_canvas.session().commit(m_label);
}

void StrokeTool::cancel()
{
    if (!std::exchange(m_pictureAtPress, {}).isNull())
        m_canvas.session().cancel();
}

void StrokeTool::paint(QPainter& painter)
{
    const std::optional<Pointer> pointer = m_canvas.pointer();
    const QSize size = m_canvas.session().picture().size();
    if (!pointer || size.isEmpty())
        return;
    const QPoint at = m_canvas.pixelAt(pointer->at);
    PixelBrush brush = m_canvas.brush;
    if (picks(*pointer) || (!isFreehand() && m_kind != Kind::Line))
        brush.size = 1;
    if (brush.paintedPixels(at, size).isEmpty())
        return;
    QRect all;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPoint offset : brush.tip()) {
        all |= QRect(at + offset, QSize(1, 1));
        if (m_pictureAtPress.isNull() && m_kind != Kind::Eraser && !picks(*pointer))
            for (const QPoint target : brush.paintedPixels(at + offset, size))
                painter.fillRect(m_canvas.onScreen({target, QSize(1, 1)}), QColor::fromRgba(brush.color));
    }
    paintOutline(painter, m_canvas.onScreen(all));
    if (m_pictureAtPress.isNull() && isFreehand() && m_last && pointer->withShift()) {
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        painter.drawLine(m_canvas.onScreen({*m_last, QSize(1, 1)}).center(),
                         m_canvas.onScreen({at, QSize(1, 1)}).center());
    }
}

} // namespace brickloop
