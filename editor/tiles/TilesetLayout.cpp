#include "editor/tiles/TilesetLayout.h"

#include "editor/tiles/TilesetArt.h"

namespace brickloop {

TilesetLayout::TilesetLayout(Shared<Tileset> tileset) : m_tileset(std::move(tileset))
{
    const Tileset& set = *m_tileset;
    if (set.image.empty()) {
        const double side = std::max(set.tileWidth, set.tileHeight);
        m_cellSize = {side, side};
        m_lattice = {{}, m_cellSize * 1.125};
    } else {
        m_cellSize = {1.0 * set.tileWidth, 1.0 * set.tileHeight};
        m_lattice = {Vec2{1, 1} * set.margin, m_cellSize + Vec2{1, 1} * set.spacing};
    }
    for (const int number : set.numbers())
        m_cells = m_cells.united(CellRect::at(set.paletteCellOf(number)));
}

Rect TilesetLayout::areaOf(const CellRect& cells) const
{
    return Rect::at(m_lattice.cornerOf({cells.left, cells.top}))
        .united(Rect::at(m_lattice.cornerOf({cells.right - 1, cells.bottom - 1}) + m_cellSize));
}

int TilesetLayout::tileIn(Cell cell) const
{
    const int number = m_cells.contains(cell) ? cell.row * m_tileset->paletteColumns() + cell.column : -1;
    return m_tileset->has(number) ? number : -1;
}

std::vector<int> TilesetLayout::tilesIn(CellRect area) const
{
    area = area.within(m_cells);
    std::vector<int> numbers;
    for (int row = area.top; row < area.bottom; ++row)
        for (int column = area.left; column < area.right; ++column)
            if (const int number = tileIn({column, row}); number >= 0)
                numbers.push_back(number);
    return numbers;
}

Rect TilesetLayout::boxOf(int number) const
{
    return boxWithin(areaOf(CellRect::at(m_tileset->paletteCellOf(number))), m_tileset->sizeOf(number));
}

Transform TilesetLayout::outlineToScene(int number) const
{
    const Rect box = boxOf(number);
    return Transform::pose(box.topLeft(), 0, Vec2{1, 1} * (box.width() / m_tileset->sizeOf(number).x));
}

} // namespace brickloop
