#pragma once

#include "editor/level/PaintOptions.h"

namespace brickloop {

/// The brush and its relatives, for sprites. With any of them, the right button picks up what is in the level.
class PaintTool : public Tool {
public:
    PaintTool(LevelCanvas& canvas, const PaintOptions& options)
        : m_canvas(canvas), m_document(canvas.document()), m_options(options)
    {
    }

    /// Painted in place of the selected types, on the level's own grid.
    std::optional<Stamp> heldStamp;

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    using Mode = PaintOptions::Mode;

    Stamp stamp() const;
    Mirror mirror() const;
    /// A grid of blocks that fit the type, with one of them under the pointer.
    Lattice latticeAt(const Pointer& pointer) const;
    Vec2 inLayer(Vec2 point) const { return point - m_canvas.layerOrigin(); }
    CellMarks marksFor(const Pointer& pointer);
    bool keepsToGrid(const Pointer& pointer) const
    {
        return m_canvas.snapsFor(pointer) || m_options.mode == Mode::Fill;
    }
    /// The marks and their mirror images, where they may go.
    std::vector<BrushStroke> strokesOf(CellMarks marks, const Pointer& pointer) const;
    void eraseAlong(Vec2 from, Vec2 to);
    void pickUp(const Pointer& pointer);

    LevelCanvas& m_canvas;
    Document& m_document;
    const PaintOptions& m_options;
    bool m_isPainting = false;
    Lattice m_lattice;
    /// The cells that the brush has passed over.
    std::vector<Cell> m_stroke;
    std::set<int> m_erased;
    /// In the layer: where the pointer last was in this stroke, and where the last stroke ended.
    Vec2 m_previous;
    std::optional<Vec2> m_lastEnd;
    /// Where a Shift line starts.
    Vec2 m_lineStart;
    std::vector<Placement> m_ghosts;
};

} // namespace brickloop
