#pragma once

#include "gamecore/model/TileGrid.h"

#include <bit>
#include <map>

namespace brickloop {

/// Cells of a grid, at a bit each. Those outside TileGrid::maxBounds are left out.
class CellSet {
public:
    /// For each row of a chunk, its first column is the lowest bit.
    using Bits = std::array<std::uint32_t, TileChunk::side>;

    CellSet() = default;
    explicit CellSet(const CellRect& area) { add(area); }

    void add(Cell cell) { add(CellRect::at(cell)); }
    void add(CellRect area);
    /// Adds cells of the chunk with that key.
    void add(int key, const Bits& bits);
    bool contains(Cell cell) const;
    /// The same within the bits of the cell's own chunk.
    static bool contains(const Bits& bits, Cell cell)
    {
        return (bits[cell.row % TileChunk::side] >> static_cast<unsigned>(cell.column % TileChunk::side) & 1U) != 0;
    }
    /// Whether it has every cell of the area that lies in the grid.
    bool containsAll(const CellRect& area) const;
    bool empty() const { return m_chunks.empty(); }
    std::int64_t count() const;
    CellRect bounds() const;
    /// The bounds of one chunk's cells.
    static CellRect boundsOf(int key, const Bits& bits);

    /// By key. None is empty.
    const std::map<int, Bits>& chunks() const { return m_chunks; }

    template <class Visit> static void forEachIn(int key, const Bits& bits, const Visit& visit)
    {
        const CellRect area = TileChunk::areaOf(key);
        for (int row = 0; row < TileChunk::side; ++row)
            for (std::uint32_t left = bits[row]; left != 0; left &= left - 1)
                visit(Cell{area.left + std::countr_zero(left), area.top + row});
    }

private:
    std::map<int, Bits> m_chunks;
};

/// Sets each of the cells to `choose(cell, tileThere)`. Chunks that stay the same stay shared.
template <class Choose> void paintCells(TileGrid& grid, const CellSet& cells, const Choose& choose)
{
    for (const auto& [key, bits] : cells.chunks()) {
        const TileChunk* before = grid.chunk(key);
        TileChunk after = before ? *before : TileChunk();
        CellSet::forEachIn(key, bits, [&](Cell cell) { after.at(cell) = choose(cell, after.at(cell)); });
        if (before ? after != *before : !after.isBlank())
            grid.setChunk(key, after);
    }
}

} // namespace brickloop
