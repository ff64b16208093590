#pragma once

#include "gamecore/base/Limits.h"
#include "gamecore/base/Shared.h"
#include "gamecore/base/Text.h"
#include "gamecore/geometry/Cell.h"
#include "gamecore/model/TileRef.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace brickloop {

/// A square block of cells. Blocks are numbered row by row with a *key*.
struct TileChunk {
    static constexpr int side = 32;
    static constexpr int perRow = limits::gridSide / side;

    std::array<TileRef, std::size_t{side} * side> cells{};

    static int keyOf(Cell cell) { return cell.row / side * perRow + cell.column / side; }
    static CellRect areaOf(int key)
    {
        const Cell corner{key % perRow * side, key / perRow * side};
        return {corner.column, corner.row, corner.column + side, corner.row + side};
    }
    /// `cell` is in the coordinates of the whole grid.
    TileRef& at(Cell cell) { return cells[cell.row % side * side + cell.column % side]; }
    const TileRef& at(Cell cell) const { return cells[cell.row % side * side + cell.column % side]; }
    bool isBlank() const
    {
        return std::ranges::all_of(cells, [](TileRef held) { return held == TileRef(); });
    }
    bool operator==(const TileChunk&) const = default;
};

/// The cells of a layer. Copies share each chunk until it is written. Cells outside `maxBounds` are always empty.
class TileGrid {
public:
    static constexpr CellRect maxBounds{0, 0, limits::gridSide, limits::gridSide};

    struct Entry {
        int key = 0;
        Shared<TileChunk> chunk;

        bool operator==(const Entry&) const = default;
    };

    /// Visits the key of each chunk that an area meets, in order, whether or not any grid has that chunk.
    template <class Visit> static void forEachKeyIn(CellRect area, const Visit& visit)
    {
        constexpr int side = TileChunk::side;
        area = area.within(maxBounds);
        if (area.isEmpty())
            return;
        for (int top = area.top / side * side; top < area.bottom; top += side)
            for (int left = area.left / side * side; left < area.right; left += side)
                visit(TileChunk::keyOf({left, top}));
    }

    /// By slot.
    Names tilesets;

    /// Adds the tileset if it has no slot yet. -1 when all slots are taken.
    int slotFor(const std::string& tileset);
    /// Empties its cells and frees its slot, which moves the later ones.
    void removeTileset(const std::string& tileset);

    bool empty() const { return m_chunks->empty(); }
    TileRef at(Cell cell) const;
    void set(Cell cell, TileRef tile) { setRow(cell, {&tile, 1}); }
    /// Far quicker than one cell at a time.
    void setRow(Cell first, std::span<const TileRef> tiles);
    /// Replaces each cell that has a tile or a mark by `change(cell)`.
    void replaceAll(const std::function<TileRef(TileRef)>& change);
    /// The smallest area that holds all tiles.
    CellRect bounds() const;
    std::int64_t tileCount() const;

    /// In order of key. None is blank.
    std::span<const Entry> chunks() const { return *m_chunks; }
    /// The chunks whose key is at least `key`.
    std::span<const Entry> chunksFrom(int key) const;
    /// Null where all is empty.
    const TileChunk* chunk(int key) const;
    void setChunk(int key, const Shared<TileChunk>& chunk);

    bool operator==(const TileGrid&) const = default;

private:
    Shared<std::vector<Entry>> m_chunks;
};

} // namespace brickloop
