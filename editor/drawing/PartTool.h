#pragma once

#include "editor/drawing/DrawingCanvas.h"
#include "editor/widgets/Handles.h"

namespace brickloop {

/// Selects, moves, resizes and turns parts, and drags the points of their motion paths.
class PartTool : public Tool {
public:
    explicit PartTool(DrawingCanvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    enum class Gesture { None, Marquee, Move, Grip, Waypoint };

    /// Where a part is at the time of one of its position's keyframes.
    struct Waypoint {
        std::string part;
        double time = 0;
        Vec2 place;
    };

    std::optional<Handles> handles() const;
    std::vector<Waypoint> waypoints() const;
    /// Where the middle of the part is in the drawing at a time of the pass.
    Vec2 placeAt(const std::string& part, double time) const;
    /// What a click on a part selects: the outermost group round it that the selection is not inside.
    std::string pickedFor(const std::string& hit) const;
    void paintMotionPaths(QPainter& painter) const;

    DrawingCanvas& m_canvas;
    Document& m_document;
    Gesture m_gesture = Gesture::None;
    std::string m_pressed;
    bool m_wasSelected = false;
    std::optional<Handles> m_handlesAtPress;
    Handles::Grip m_grip;
    Waypoint m_waypoint;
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
