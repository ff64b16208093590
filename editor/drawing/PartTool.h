#pragma once

#include "editor/drawing/DrawingCanvas.h"
#include "editor/widgets/SelectTool.h"

namespace brickloop {

/// Selects, moves, resizes and turns parts, and drags the points of their motion paths.
class PartTool : public SelectTool<std::string> {
public:
    explicit PartTool(DrawingCanvas& canvas) : SelectTool(canvas, canvas.document()), m_canvas(canvas) {}

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void paint(QPainter& painter) override;

private:
    /// Where a part is at the time of one of its position's keyframes.
    struct Waypoint {
        std::string part;
        double time = 0;
        Vec2 place;
    };

    const Ids& selected() const override { return m_document.selection().parts; }
    void select(const Ids& ids) override;
    std::optional<std::string> itemAt(Vec2 point) const override;
    void addItemsIn(const Rect& area, Ids& ids) const override;
    std::optional<Handles> handles() const override;
    Vec2 offsetOf(const Pointer& pointer) const override;
    Vec2 snapped(Vec2 point, const Pointer& pointer) const override { return m_canvas.snapped(point, pointer); }
    void preview(const Reshape& reshape) override;
    void showMenu(QPoint place) override { Q_EMIT m_canvas.menuAsked(place); }

    std::vector<Waypoint> waypoints() const;
    /// Where the origin of the part is in the drawing at a time of the pass.
    Vec2 placeAt(const std::string& part, double time) const;
    /// What a click on a part selects: the outermost group round it that the selection is not inside.
    std::string pickedFor(const std::string& hit) const;
    void paintMotionPaths(QPainter& painter) const;

    DrawingCanvas& m_canvas;
    /// The waypoint that was pressed, if any. A drag then moves it, not the selection.
    std::optional<Waypoint> m_waypoint;
};

/// Moves the point that the selected part turns and scales about.
class OriginTool : public Tool {
public:
    explicit OriginTool(DrawingCanvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_document.cancel(); }
    void paint(QPainter& painter) override;

private:
    DrawingCanvas& m_canvas;
    Document& m_document;
};

} // namespace brickloop
