#pragma once

#include "editor/pixels/PixelCanvas.h"

namespace brickloop {

/// The tools that paint or pick a colour. The right button erases, and Ctrl or Alt picks.
class StrokeTool : public Tool {
public:
    enum class Kind { Pencil, Eraser, Fill, Line, Rectangle, Ellipse, Picker };

    /// The label names its strokes in the history.
    StrokeTool(PixelCanvas& canvas, Kind kind, QString label);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    bool picks(const Pointer& pointer) const;
    bool isFreehand() const { return m_kind == Kind::Pencil || m_kind == Kind::Eraser; }
    void pick(QPoint pixel) const;
    void drawShape(PixelPen& pen, QPoint to, bool isConstrained) const;

    PixelCanvas& m_canvas;
    Kind m_kind;
    QString m_label;
    /// The picture as the stroke found it. Null unless one is under way.
    QImage m_pictureAtPress;
    QRgb m_color = 0;
    QPoint m_start;
    /// Where the pencil was last, in this stroke or the one before.
    std::optional<QPoint> m_last;
    /// The pencil draws one straight line from `m_start`.
    bool m_isStraight = false;
};

} // namespace brickloop
