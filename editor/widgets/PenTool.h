#pragma once

#include "editor/widgets/Canvas.h"
#include "gamecore/geometry/Path.h"

namespace brickloop {

/// Makes a path click by click. With `curves`, dragging bends it at the new node; without, it is a polygon.
class PenTool : public Tool {
public:
    void hover(const Pointer&) override { m_view.setCursor(Qt::CrossCursor); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool takeKey(int key) override;
    /// Keeps what has been drawn, so that changing the tool loses nothing.
    void cancel() override { finish(false); }
    void paint(QPainter& painter) override;
    void discard() { m_nodes.clear(); }

protected:
    struct Node {
        Vec2 place;
        /// From the node to its forward handle.
        Vec2 bend;
    };

    PenTool(Canvas& canvas, bool curves) : m_view(canvas), m_curves(curves) {}

    virtual Vec2 snapped(const Pointer& pointer) const = 0;
    /// There are two nodes or more.
    virtual void add(const std::vector<Node>& nodes, bool isClosed) = 0;
    /// The user has ended the path, and not by taking another tool.
    virtual void ended() = 0;

    bool curves() const { return m_curves; }
    static Path pathThrough(const std::vector<Node>& nodes, bool isClosed, Vec2 origin = {});

private:
    void finish(bool isClosed);

    Canvas& m_view;
    bool m_curves;
    std::vector<Node> m_nodes;
};

} // namespace brickloop
