#pragma once

#include "editor/level/PlacementTool.h"
#include "editor/widgets/NodeTool.h"
#include "editor/widgets/PenTool.h"

namespace brickloop {

/// Draws a route. Its points snap to the corners, sides and middles of cells.
class RoutePen : public PenTool {
public:
    explicit RoutePen(LevelCanvas& canvas) : PenTool(canvas, true), m_canvas(canvas) {}

    void paint(QPainter& painter) override;

    std::function<void()> onEnded;

private:
    Vec2 snapped(const Pointer& pointer) const override;
    void add(const std::vector<Node>& nodes, bool isClosed) override;
    void ended() override { onEnded(); }

    LevelCanvas& m_canvas;
};

/// Adds routes to the Select tool: it selects and moves one, and edits its points. All else goes to `spriteTool`.
class RouteSelectTool : public NodeTool {
public:
    RouteSelectTool(LevelCanvas& canvas, PlacementTool& spriteTool);

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool takeKey(int key) override { return m_spriteTool.takeKey(key); }
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    enum class Gesture { Sprites, Point, Route };

    Edited edited() const override;
    void previewPath(const Path& path) override;
    Vec2 offsetOf(Vec2 from, const Pointer& pointer) const override;
    /// -1 where a press is for something else.
    int routeAt(Vec2 point) const;

    LevelCanvas& m_canvas;
    PlacementTool& m_spriteTool;
    Gesture m_gesture = Gesture::Sprites;
};

} // namespace brickloop
