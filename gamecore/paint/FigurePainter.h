#pragma once

#include "gamecore/draw/DrawList.h"
#include "gamecore/paint/ImageStore.h"
#include "gamecore/storage/Effort.h"

#include <QBrush>
#include <QImage>
#include <QPainterPath>

class QPainter;

namespace brickloop {

QPainterPath toQt(const Path& path);
/// `box` is what a gradient's fractions refer to.
QBrush brushOf(const Paint& paint, const QRectF& box);
/// What a part fills, in its own coordinates. A group has no outline.
QPainterPath outlineOf(const Part& part);

/// Paints pictures as vectors, and keeps their images decoded.
class FigurePainter {
public:
    /// With the painter's current transform and opacity.
    void paint(QPainter& painter, const Picture& picture);
    /// Tighter than the picture's own bounds.
    static QRectF exactBounds(const Picture& picture);

    /// A second after its time is up, the rest of a picture is left out.
    PaintClock clock;

private:
    void paintImage(QPainter& painter, const Figure& figure);

    ImageStore m_images{qsizetype{8} << 20};
    /// A sheet is needed again whenever another of its frames shows, so sheets have more room.
    ImageStore m_sheets{qsizetype{256} << 20};
};

} // namespace brickloop
