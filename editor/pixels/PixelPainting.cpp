#include "editor/pixels/PixelPainting.h"

#include "editor/widgets/Checkerboard.h"

namespace brickloop {

void paintCheckers(QPainter& painter, const QRectF& area)
{
    static const QImage pattern = checkerboard(6, 0xff6b6f7a, 0xff747883);
    painter.fillRect(area, QBrush(pattern));
}

QRect fitPixels(QSize picture, const QRect& area)
{
    const int factor = std::min(area.width() / picture.width(), area.height() / picture.height());
    const QSize size =
        factor > 0 ? picture * factor : picture.scaled(area.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {area.topLeft() + QPoint(area.width() - size.width(), area.height() - size.height()) / 2, size};
}

void paintPixels(QPainter& painter, const QRectF& area, const QImage& picture)
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < picture.width());
    painter.drawImage(area, picture);
}

void paintOutline(QPainter& painter, const QRectF& area, Qt::PenStyle style)
{
    const QRect box = area.toRect();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(Qt::black);
    painter.drawRect(style == Qt::SolidLine ? box.adjusted(-1, -1, 0, 0) : box.adjusted(0, 0, -1, -1));
    painter.setPen(QPen(Qt::white, 1, style));
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    painter.restore();
}

} // namespace brickloop
