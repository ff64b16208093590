#pragma once

#include "editor/level/LevelCanvas.h"
#include "editor/widgets/Handles.h"

namespace brickloop {

/// Selects, moves, resizes and turns placements.
class PlacementTool : public Tool {
public:
    explicit PlacementTool(LevelCanvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    enum class Gesture { None, Marquee, Move, Grip };

    std::optional<Handles> handles() const;

    LevelCanvas& m_canvas;
    Document& m_document;
    Gesture m_gesture = Gesture::None;
    /// The id under the press, or 0, and whether it was selected before.
    int m_pressed = 0;
    bool m_wasSelected = false;
    std::optional<Handles> m_handlesAtPress;
    Handles::Grip m_grip;
};

/// Adds every placement that can be reached and has the type of a selected one.
void selectSameType(LevelCanvas& canvas);

} // namespace brickloop
