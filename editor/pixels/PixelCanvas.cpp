#include "editor/pixels/PixelCanvas.h"

#include "editor/pixels/PixelPainting.h"

namespace brickloop {

PixelCanvas::PixelCanvas(PixelSession& session) : m_session(session)
{
    setAccessibleName(tr("Pixel canvas"));
    connect(&session, &PixelSession::pictureChanged, this, [this] {
        if (std::exchange(m_shownSize, m_session.picture().size()) != m_shownSize)
            fit();
        invalidate();
    });
}

QPoint PixelCanvas::pixelAt(Vec2 point) const
{
    const auto along = [](double place, int length) {
        const double reach = 2.0 * length + 256;
        return static_cast<int>(std::floor(std::clamp(place, -reach, reach)));
    };
    return {along(point.x, m_shownSize.width()), along(point.y, m_shownSize.height())};
}

Rect PixelCanvas::extent() const
{
    const Vec2 size{1.0 * std::max(1, m_shownSize.width()), 1.0 * std::max(1, m_shownSize.height())};
    return Rect::around(size / 2, size * (brush.wraps ? 3 : 1));
}

void PixelCanvas::paintOnionSkin(QPainter& painter, const QRectF& area) const
{
    const int count = m_session.frameCount();
    for (const int offset : {1, -1}) {
        if (!showsOnionSkin || count < (offset < 0 ? 2 : 3))
            continue;
        painter.setOpacity(offset < 0 ? 0.35 : 0.15);
        paintPixels(painter, area, m_session.pictureOf((m_session.frame() + offset + count) % count));
    }
    painter.setOpacity(1);
}

void PixelCanvas::paintScene(QPainter& painter)
{
    const QImage& picture = m_session.picture();
    if (picture.isNull())
        return;
    paintCheckers(painter, toPixels().mapRect(toQt(extent())) & rect());
    const int reach = brush.wraps ? 1 : 0;
    // A tile is mostly opaque, and would hide an onion skin beneath it.
    const bool isSkinOnTop = m_session.target().isTile();
    if (!isSkinOnTop)
        paintOnionSkin(painter, onScreen(picture.rect()));
    for (int row = -reach; row <= reach; ++row)
        for (int column = -reach; column <= reach; ++column)
            paintPixels(painter, onScreen(picture.rect().translated(column * picture.width(), row * picture.height())),
                        picture);
    if (isSkinOnTop)
        paintOnionSkin(painter, onScreen(picture.rect()));
    paintGuides(painter);
}

void PixelCanvas::paintGuides(QPainter& painter) const
{
    constexpr double leastZoomForGrid = 6;
    const QRect all = m_session.picture().rect();
    const QRectF frame = onScreen(all);
    const QRectF shown = frame & rect();
    const auto verticalLine = [&](double x) {
        return QRectF(std::round(toPixel({x, 0}).x()), shown.top(), 1, shown.height());
    };
    const auto horizontalLine = [&](double y) {
        return QRectF(shown.left(), std::round(toPixel({0, y}).y()), shown.width(), 1);
    };
    if (showsGrid && zoom() >= leastZoomForGrid) {
        const QColor gridColor(0, 0, 0, 45);
        const QRect visible = toQt(visibleArea()).toAlignedRect() & all;
        for (int x = visible.left(); x <= visible.right(); ++x)
            painter.fillRect(verticalLine(x), gridColor);
        for (int y = visible.top(); y <= visible.bottom(); ++y)
            painter.fillRect(horizontalLine(y), gridColor);
    }
    const QColor axis = palette().color(QPalette::Link);
    if (brush.mirrorsLeftRight)
        painter.fillRect(verticalLine(all.width() / 2.0), axis);
    if (brush.mirrorsTopBottom)
        painter.fillRect(horizontalLine(all.height() / 2.0), axis);
    // The outline goes with the grid, so that it can be turned off to check the seams.
    if (brush.wraps && showsGrid)
        paintOutline(painter, frame, Qt::DotLine);
}

} // namespace brickloop
