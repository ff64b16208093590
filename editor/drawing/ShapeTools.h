#pragma once

#include "editor/drawing/DrawingCanvas.h"

namespace brickloop {

/// Drags out a rectangle, an ellipse or a text box.
class BoxTool : public Tool {
public:
    BoxTool(DrawingCanvas& canvas, Part::Kind kind) : m_canvas(canvas), m_document(canvas.document()), m_kind(kind) {}

    void hover(const Pointer&) override { m_canvas.setCursor(Qt::CrossCursor); }
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_document.cancel(); }

private:
    DrawingCanvas& m_canvas;
    Document& m_document;
    Part::Kind m_kind;
};

/// Makes a path click by click. With `curves`, dragging bends it at the new node; without, it is a polygon.
class PenTool : public Tool {
public:
    PenTool(DrawingCanvas& canvas, bool curves) : m_canvas(canvas), m_document(canvas.document()), m_curves(curves) {}

    void hover(const Pointer&) override { m_canvas.setCursor(Qt::CrossCursor); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool takeKey(int key) override;
    /// Keeps what has been drawn, so that changing the tool loses nothing.
    void cancel() override { finish(false); }
    void paint(QPainter& painter) override;

private:
    struct Node {
        Vec2 place;
        /// From the node to its forward handle.
        Vec2 bend;
    };

    static std::vector<Path::Segment> segmentsThrough(const std::vector<Node>& nodes, bool isClosed, Vec2 origin);
    void finish(bool isClosed);

    DrawingCanvas& m_canvas;
    Document& m_document;
    bool m_curves;
    std::vector<Node> m_nodes;
};

} // namespace brickloop
