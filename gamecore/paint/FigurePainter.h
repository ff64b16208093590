#pragma once

#include "gamecore/draw/DrawList.h"
#include "gamecore/paint/ImagePainter.h"
#include "gamecore/paint/PaintBudget.h"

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

/// Paints pictures as vectors.
class FigurePainter {
public:
    /// Starts a frame or a still, which may take so much processor time.
    void begin(double seconds, Waiting waiting);
    /// With the painter's current transform and opacity. `isSteady` is false if the next frame will have another size.
    PaintReport paint(QPainter& painter, const Picture& picture, bool isSteady = true);
    /// Tighter than the picture's own bounds.
    static QRectF exactBounds(const Picture& picture);

    static void noteOutOfTime(LeftOut& leftOut, const Picture& picture);

    /// A second after its time is up, the rest of a picture is left out.
    PaintClock clock;

private:
    ImagePainter m_images;
};

} // namespace brickloop
