#pragma once

#include "editor/pixels/PixelCanvas.h"

namespace brickloop {

/// Selects a rectangle of pixels, and changes it. Each change is an edit at once, but until the selection is dropped
/// it floats: what it covers, and what it has pushed over an edge, comes back when it moves on.
class MarqueeTool : public Tool {
public:
    explicit MarqueeTool(PixelCanvas& canvas);

    bool hasSelection() const { return !m_selected.area.isEmpty(); }
    void selectAll();
    void deselect();
    // With no selection, these two take the whole frame.
    void copy();
    /// `map` is a flip or a quarter turn.
    void transform(const QString& label, const QTransform& map);
    /// False when the clipboard holds no picture that can be used.
    bool paste();
    void remove();
    void nudge(QPoint offset);

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool takeKey(int key) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    struct Selected {
        QRect area;
        /// The floating pixels, and the frame without them. Both are null until `lift`.
        QImage pixels;
        QImage beneath;
    };

    /// Makes the selected pixels float.
    void lift(bool leavesCopy = false);
    void preview();

    PixelCanvas& m_canvas;
    PixelSession& m_session;
    Selected m_selected;
    /// Set during a drag.
    std::optional<Selected> m_beforeDrag;
    bool m_isMoving = false;
    QRect m_copiedFrom;
};

} // namespace brickloop
