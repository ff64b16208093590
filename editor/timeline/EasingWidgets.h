#pragma once

#include "editor/document/Document.h"

#include <QWidget>

namespace brickloop {

/// The first selected keyframe that is no cue, or null.
const Keyframe* firstSelectedKey(const Document& document);

/// A button with the picture of each curve. One click gives it to the selected keyframes.
class EasingGallery : public QWidget {
    Q_OBJECT
public:
    explicit EasingGallery(Document& document);
};

/// The selected keyframe's curve. Dragging a handle makes it a spline.
class CurveEditor : public QWidget {
    Q_OBJECT
public:
    explicit CurveEditor(Document& document);

    /// Time and progress as a point of the widget.
    QPointF toPixel(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF box() const { return QRectF(rect()).adjusted(30, 28, -30, -28); }

    Document& m_document;
    bool m_dragsSecondHandle = false;
};

} // namespace brickloop
