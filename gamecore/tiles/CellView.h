#pragma once

#include "gamecore/model/TileGrid.h"

#include <map>

namespace brickloop {

/// By key: chunks that stand in for a grid's own. They may be blank.
using ChangedChunks = std::map<int, Shared<TileChunk>>;

/// Reads a layer's cells, as authored or as play has changed them.
class CellView {
public:
    CellView(const TileGrid& grid, const ChangedChunks* changes = nullptr) : m_grid(&grid), m_changes(changes) {}

    /// Null where all is empty.
    const TileChunk* chunk(int key) const
    {
        if (m_changes)
            if (const auto changed = m_changes->find(key); changed != m_changes->end())
                return &*changed->second;
        return m_grid->chunk(key);
    }
    TileRef at(Cell cell) const
    {
        const TileChunk* found = TileGrid::maxBounds.contains(cell) ? chunk(TileChunk::keyOf(cell)) : nullptr;
        return found ? found->at(cell) : TileRef();
    }

    /// Calls `visit(key, sharedChunk)` for each chunk that meets the area, in order of key.
    template <class Visit> void forEachChunkIn(CellRect area, const Visit& visit) const
    {
        static const ChangedChunks none;
        const ChangedChunks& changes = m_changes ? *m_changes : none;
        area = area.within(TileGrid::maxBounds);
        for (int row = area.top / TileChunk::side * TileChunk::side; row < area.bottom && !area.isEmpty();
             row += TileChunk::side) {
            const int first = TileChunk::keyOf({area.left, row});
            const int end = TileChunk::keyOf({area.right - 1, row}) + 1;
            std::span<const TileGrid::Entry> own = m_grid->chunksFrom(first);
            for (auto changed = changes.lower_bound(first);;) {
                const int ownKey = own.empty() ? end : own.front().key;
                const int changedKey = changed == changes.end() ? end : changed->first;
                const int key = std::min(ownKey, changedKey);
                if (key >= end)
                    break;
                visit(key, key == changedKey ? (changed++)->second : own.front().chunk);
                own = own.subspan(key == ownKey ? 1 : 0);
            }
        }
    }

    /// Calls `visit(cell, tile)` for each cell of the area that has a tile, chunk by chunk.
    template <class Visit> void forEachTileIn(const CellRect& area, const Visit& visit) const
    {
        forEachChunkIn(area, [&](int key, const Shared<TileChunk>& found) {
            const CellRect part = area.within(TileChunk::areaOf(key));
            for (int row = part.top; row < part.bottom; ++row)
                for (int column = part.left; column < part.right; ++column)
                    if (const TileRef tile = found->at({column, row}); !tile.isEmpty())
                        visit(Cell{column, row}, tile);
        });
    }

private:
    const TileGrid* m_grid;
    const ChangedChunks* m_changes;
};

} // namespace brickloop
