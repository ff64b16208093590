#pragma once

#include "gamecore/base/Shared.h"
#include "gamecore/model/Tileset.h"

namespace brickloop {

/// Where a tileset's tiles lie in the Tiles workspace. A sheet lies as its image does, pixel for pixel. Each of a set
/// of pictures is scaled to fit one square.
class TilesetLayout {
public:
    explicit TilesetLayout(Shared<Tileset> tileset = {});

    const Lattice& lattice() const { return m_lattice; }
    const CellRect& cells() const { return m_cells; }
    Rect areaOf(const CellRect& cells) const;
    /// -1 where there is no tile.
    int tileIn(Cell cell) const;
    int tileAt(Vec2 point) const { return tileIn(m_lattice.cellAt(point)); }
    /// In ascending order.
    std::vector<int> tilesIn(CellRect area) const;
    Rect boxOf(int number) const;
    Transform outlineToScene(int number) const;

private:
    Shared<Tileset> m_tileset;
    Lattice m_lattice;
    /// A cell without the gap after it.
    Vec2 m_cellSize;
    CellRect m_cells;
};

/// The smallest box that holds both cells.
inline CellRect cellsSpanning(Cell first, Cell last)
{
    return CellRect::at(first).united(CellRect::at(last));
}

} // namespace brickloop
