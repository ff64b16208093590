#pragma once

#include "editor/document/PlacementEdits.h"

namespace brickloop {

/// The size of the block of cells that something of this frame takes up.
Vec2 cellBlockSizeFor(const Lattice& lattice, const Rect& frame);

/// Placements by cell. Each one's position is its offset from the middle of its cell.
using CellMarks = std::map<Cell, Placement>;

/// A word or a picture in cells, for a stamp of sprites or of tiles.
struct Motif {
    Cell size{1, 1};
    /// Which of the chosen types or tiles each cell gets. They take turns.
    std::map<Cell, int> choices;
};

/// What the brush holds. Its cells count from (0, 0).
struct Stamp {
    CellMarks marks;
    Cell size{1, 1};

    /// One row for each type, so that an area gets stripes.
    static Stamp ofTypes(const Names& types);
    static Stamp ofMotif(const Motif& motif, const Names& types);
    /// What lies in the cells between two corners.
    static Stamp capture(const Layer& layer, const Lattice& lattice, Cell from, Cell to);
    /// With its middle on each cell in turn.
    CellMarks along(const std::vector<Cell>& cells) const;
    /// Repeated over the cells, with its first cell at `anchor`.
    CellMarks over(const std::vector<Cell>& cells, Cell anchor) const;
};

/// No gesture paints more cells than this.
constexpr int mostPaintedCells = limits::liveSprites;

std::vector<Cell> lineCells(Cell from, Cell to);
/// The cells between two corners.
CellRect cellsBetween(Cell from, Cell to);
/// One row of the ellipse that fills a box.
CellRect ellipseRow(const CellRect& box, int row);
// These two are empty when there would be too many.
std::vector<Cell> rectangleCells(Cell from, Cell to);
std::vector<Cell> ellipseCells(Cell from, Cell to);

/// What one gesture paints.
struct BrushStroke {
    Lattice lattice;
    CellMarks marks;

    /// Of its cells, of which there must be one.
    Rect area() const;
    /// The cell's mark at its place in the layer.
    Placement placementAt(Cell cell) const;
};

/// Repeats painting across the middle of an area.
struct Mirror {
    bool horizontal = false;
    bool vertical = false;
    Vec2 middle;

    /// The point first, then its images.
    std::vector<Vec2> images(Vec2 point) const;
    /// The stroke itself comes last, so that it wins where it meets an image.
    std::vector<BrushStroke> images(const BrushStroke& stroke) const;
};

/// Puts the marks on the active layer. With `replaces`, each takes the place of what is of its size in its cell.
void paintStroke(Game& game, Selection& selection, const BrushStroke& stroke, bool replaces);

} // namespace brickloop
