#pragma once

#include "editor/pixels/PixelPen.h"
#include "editor/pixels/PixelSession.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// The session's frame, enlarged. The scene's units are its pixels.
class PixelCanvas : public Canvas {
    Q_OBJECT
public:
    explicit PixelCanvas(PixelSession& session);

    PixelSession& session() const { return m_session; }
    /// While the brush wraps, the frame shows repeated all round.
    PixelBrush brush;
    bool showsGrid = true;
    bool showsOnionSkin = false;

    QPoint pixelAt(Vec2 point) const;
    QRectF onScreen(const QRect& pixels) const { return toPixels().mapRect(QRectF(pixels)); }

Q_SIGNALS:
    void colorPicked(QRgb color);

protected:
    Rect extent() const override;
    void paintScene(QPainter& painter) override;
    bool showsPixelArt() const override { return true; }

private:
    void paintOnionSkin(QPainter& painter, const QRectF& area) const;
    void paintGuides(QPainter& painter) const;

    PixelSession& m_session;
    QSize m_shownSize;
};

} // namespace brickloop
