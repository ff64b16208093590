#pragma once

#include "editor/drawing/DrawingCanvas.h"

namespace brickloop {

/// Edits the nodes and handles of the selected path. That sets no keyframe, so it refuses while recording.
class NodeTool : public Tool {
public:
    explicit NodeTool(DrawingCanvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    /// On a node, turns a corner into a curve or back. Elsewhere, adds a node.
    void doubleClick(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;
    /// False when no node is selected.
    bool removeNode();

private:
    /// A segment's end, or with `control` one of its handles.
    struct Point {
        int segment = 0;
        int control = -1;
    };

    struct Outline {
        /// A closed subpath's last side is always a segment of its own here.
        std::vector<Path::Segment> segments;
        Transform toDrawing;
    };

    /// No segments unless one path is selected.
    Outline outline() const;
    std::optional<Point> pointAt(const Outline& shown, Vec2 place) const;
    void preview(std::vector<Path::Segment> segments);

    DrawingCanvas& m_canvas;
    Document& m_document;
    std::optional<Point> m_selected;
    Outline m_atPress;
};

} // namespace brickloop
