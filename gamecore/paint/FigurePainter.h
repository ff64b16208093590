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
/// What a part fills, in its own coordinates, with text in the built-in font. A group has no outline.
QPainterPath outlineOf(const Part& part);

/// Paints pictures as vectors.
class FigurePainter {
public:
    /// Starts a frame or a still, which may take so much processor time.
    void begin(double seconds, Waiting waiting);
    /// With the painter's current transform and opacity. `isSteady` is false if the next frame will have another size.
    PaintReport paint(QPainter& painter, const Picture& picture, bool isSteady = true,
                      BlendMode blend = BlendMode::Normal);
    /// Tighter than the picture's own bounds.
    static QRectF exactBounds(const Picture& picture);

    static void noteOutOfTime(LeftOut& leftOut, const Picture& picture);

    /// A second after its time is up, the rest of a picture is left out.
    PaintClock clock;

private:
    /// How far the painting of one picture has come.
    struct Pass {
        const Picture& picture;
        bool isSteady;
        std::size_t figure = 0;
        std::size_t group = 0;
        PaintReport report;
        Names faults;
    };

    void paintFigure(QPainter& painter, const Figure& figure, Pass& pass);
    void paintUpTo(QPainter& painter, std::size_t end, Pass& pass);
    void paintTogether(QPainter& painter, const FigureGroup& group, Pass& pass);

    ImagePainter m_images;
};

} // namespace brickloop
