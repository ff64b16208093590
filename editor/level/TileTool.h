#pragma once

#include "editor/document/TilePainting.h"
#include "editor/level/PaintOptions.h"

namespace brickloop {

/// The brush and its relatives, for tiles and terrains. With Ctrl each erases, and the right button picks up.
class TileTool : public Tool {
public:
    TileTool(LevelCanvas& canvas, const PaintOptions& options)
        : m_canvas(canvas), m_document(canvas.document()), m_options(options)
    {
    }

    bool isRandom = false;

    /// The held stamp, or else the selected tiles.
    TileStamp stamp() const;
    /// Paints this in place of the selected tiles, for as long as those stay selected.
    void hold(std::optional<TileStamp> stamp);
    /// Holds the stamp, and selects its tiles in the palette.
    void pickUp(TileStamp stamp);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    using Mode = PaintOptions::Mode;

    /// What a gesture paints with, and where.
    struct Stroke {
        TileBrush brush;
        Layer layer;
        /// The layer's, or half a cell off for a terrain that is painted on corners.
        Lattice lattice;
        CellRect bounds;
        /// As it was at the start, whatever is reloaded meanwhile.
        Game game;
    };
    /// From one cell to another. Stamps lie side by side, with the middle of one on `origin`.
    struct Segment {
        Cell origin;
        Cell from;
        Cell to;

        bool operator==(const Segment&) const = default;
    };

    /// The gaps among the chosen tiles, with what they were found from.
    struct Gaps {
        Shared<Tileset> tileset;
        std::vector<int> among;
        std::vector<Image> images;
        std::vector<int> found;
    };

    bool isHolding() const;
    Stroke strokeFor(const Pointer& pointer) const;
    /// Paints the segment and its mirror images into `grid`. Only cells in `within` are painted.
    Result<> apply(const Stroke& stroke, const Segment& segment, const CellRect& within, TileGrid& grid) const;
    /// A line from where the last stroke ended, with Shift, and otherwise the one cell.
    Segment segmentOfClick(const Stroke& stroke, const Pointer& pointer) const;

    LevelCanvas& m_canvas;
    Document& m_document;
    const PaintOptions& m_options;
    mutable Gaps m_gaps;
    std::optional<TileStamp> m_held;
    Selection m_selectionOfHeld;
    /// Set during a stroke.
    std::optional<Stroke> m_stroke;
    /// The layer's cells after what was painted freehand so far, and where that ended.
    TileGrid m_freehand;
    Cell m_freehandEnd;
    std::optional<Segment> m_shown;
    std::optional<Vec2> m_lastEnd;
    std::uint32_t m_strokeCount = 0;
};

} // namespace brickloop
