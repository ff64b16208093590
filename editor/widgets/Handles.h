#pragma once

#include "editor/document/Reshape.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// The colour of whatever marks a selection on a canvas.
constexpr QRgb selectionColor = 0x4da3ff;

/// What lies behind lines and text on a canvas, so that they can be read over any art.
inline QColor overlayShade(int alpha = 255)
{
    return {20, 22, 30, alpha};
}

/// The grips that resize and turn a box. They lie just outside it, so that even a small box can be dragged.
class Handles {
public:
    /// A side or a corner as -1, 0 or 1 on each of the box's axes. The grip that turns it is (0, 0).
    using Grip = Vec2;

    /// `frame` places the box in the scene. It turns about `pivot`.
    Handles(const Transform& frame, const Rect& box, Vec2 pivot, double zoom)
        : m_frame(frame), m_box(box), m_pivot(pivot), m_zoom(zoom)
    {
    }

    Vec2 placeOf(Grip grip) const;
    std::optional<Grip> gripAt(Vec2 point) const;
    Qt::CursorShape cursorAt(Vec2 point) const;
    /// Shift keeps proportions, or turns in steps. `snap` adjusts where the dragged side or corner goes.
    Reshape dragged(Grip grip, const Pointer& pointer, const std::function<Vec2(Vec2)>& snap) const;
    void paint(QPainter& painter, const QTransform& toPixels) const;

private:
    Vec2 pointOf(Grip grip) const { return m_box.center() + Vec2{grip.x * m_box.width(), grip.y * m_box.height()} / 2; }
    std::vector<Grip> grips() const;

    Transform m_frame;
    Rect m_box;
    Vec2 m_pivot;
    double m_zoom;
};

/// A line of text in the middle of a shaded plate.
void paintCaption(QPainter& painter, const QRectF& pixels, const QString& text, const QColor& color);
void paintMarquee(QPainter& painter, const QRectF& pixels);
void paintGrip(QPainter& painter, QPointF pixel, bool isRound = false, bool isFilled = false);

} // namespace brickloop
