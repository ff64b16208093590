#pragma once

#include "editor/document/TileStamp.h"
#include "editor/level/PlacementTool.h"

namespace brickloop {

/// The Select tool. On a layer of tiles, a box selects cells. Those that were moved or pasted float over the rest, so
/// that moving them again brings back what they covered.
class CellSelectTool : public PlacementTool {
public:
    explicit CellSelectTool(LevelCanvas& canvas) : PlacementTool(canvas), m_levelCanvas(canvas) {}

    /// Of the active layer. Empty when no cells are selected.
    CellRect area() const;
    void selectCells(const CellRect& cells);
    TileStamp selectedTiles() const { return TileStamp::capture(m_document.layer().cells, area()); }

    // These need selected cells.
    void nudge(Cell offset);
    /// Flips or turns the selected cells about their middle.
    void reshape(const QString& label, const std::function<TileStamp(const TileStamp&)>& change);
    void duplicate();
    void remove();
    /// The clipboard's tiles, around a point of the level.
    void paste(Vec2 point);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    enum class CellGesture { None, Box, Move };
    struct Floating {
        TileStamp stamp;
        TileGrid under;
        /// The layer's cells with the stamp on them. It floats for as long as they stay like that.
        TileGrid result;
    };

    CellRect bounds() const { return m_document.level().cellsOf(m_document.layer()); }
    Cell cellAt(Vec2 point) const { return m_document.layer().lattice().cellAt(point); }
    /// Makes the selected cells float, unless they do.
    void lift();
    /// Previews what floats at a corner, or as near to it as the level allows.
    void place(Cell corner);

    LevelCanvas& m_levelCanvas;
    CellRect m_area;
    int m_layerHandle = 0;
    std::optional<Floating> m_floating;
    CellGesture m_cellGesture = CellGesture::None;
    CellRect m_areaAtPress;
};

} // namespace brickloop
