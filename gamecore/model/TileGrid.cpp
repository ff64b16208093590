#include "gamecore/model/TileGrid.h"

#include <algorithm>

namespace brickloop {

int TileGrid::slotFor(const std::string& tileset)
{
    if (!contains(tilesets, tileset) && tilesets.size() < TileRef::mostSlots)
        tilesets.push_back(tileset);
    return indexOf(tilesets, tileset);
}

void TileGrid::removeTileset(const std::string& tileset)
{
    const int slot = indexOf(tilesets, tileset);
    if (slot < 0)
        return;
    tilesets.erase(tilesets.begin() + slot);
    replaceAll([&](TileRef held) {
        return held.slot() == slot  ? TileRef()
               : held.slot() > slot ? TileRef::of(held.slot() - 1, held.tile(), held.flips(), held.mark())
                                    : held;
    });
}

TileRef TileGrid::at(Cell cell) const
{
    const TileChunk* found = maxBounds.contains(cell) ? chunk(TileChunk::keyOf(cell)) : nullptr;
    return found ? found->at(cell) : TileRef();
}

void TileGrid::setRow(Cell first, std::span<const TileRef> tiles)
{
    const CellRect row =
        maxBounds.within({first.column, first.row, first.column + static_cast<int>(tiles.size()), first.row + 1});
    const auto isBlank = [](TileRef tile) { return tile == TileRef(); };
    for (int column = row.left; column < row.right && !row.isEmpty();) {
        const Cell cell{column, first.row};
        const int key = TileChunk::keyOf(cell);
        const int end = std::min(row.right, TileChunk::areaOf(key).right);
        const std::span<const TileRef> part = tiles.subspan(column - first.column, end - column);
        column = end;
        const TileChunk* known = chunk(key);
        if (known ? std::equal(part.begin(), part.end(), &known->at(cell)) : std::ranges::all_of(part, isBlank))
            continue;
        std::vector<Entry>& entries = m_chunks.edit();
        auto entry = std::ranges::lower_bound(entries, key, {}, &Entry::key);
        if (!known)
            entry = entries.insert(entry, {key, {}});
        std::ranges::copy(part, &entry->chunk.edit().at(cell));
        if (std::ranges::all_of(part, isBlank) && entry->chunk->isBlank())
            entries.erase(entry);
    }
}

void TileGrid::replaceAll(const std::function<TileRef(TileRef)>& change)
{
    const Shared<std::vector<Entry>> before = m_chunks;
    for (const Entry& entry : *before) {
        TileChunk changed = *entry.chunk;
        for (TileRef& held : changed.cells)
            held = held == TileRef() ? held : change(held);
        if (changed != *entry.chunk)
            setChunk(entry.key, changed);
    }
}

CellRect TileGrid::bounds() const
{
    CellRect found;
    for (const Entry& entry : chunks()) {
        const CellRect area = TileChunk::areaOf(entry.key);
        for (int row = area.top; row < area.bottom && found.united(area) != found; ++row)
            for (int column = area.left; column < area.right; ++column)
                if (!entry.chunk->at({column, row}).isEmpty())
                    found = found.united(CellRect::at({column, row}));
    }
    return found;
}

std::int64_t TileGrid::tileCount() const
{
    std::int64_t count = 0;
    for (const Entry& entry : chunks())
        count += std::ranges::count(entry.chunk->cells, false, &TileRef::isEmpty);
    return count;
}

std::span<const TileGrid::Entry> TileGrid::chunksFrom(int key) const
{
    return {std::ranges::lower_bound(*m_chunks, key, {}, &Entry::key), m_chunks->end()};
}

const TileChunk* TileGrid::chunk(int key) const
{
    const std::span<const Entry> rest = chunksFrom(key);
    return !rest.empty() && rest.front().key == key ? &*rest.front().chunk : nullptr;
}

void TileGrid::setChunk(int key, const Shared<TileChunk>& chunk)
{
    std::vector<Entry>& entries = m_chunks.edit();
    const auto entry = std::ranges::lower_bound(entries, key, {}, &Entry::key);
    const bool isThere = entry != entries.end() && entry->key == key;
    if (chunk->isBlank())
        entries.erase(entry, entry + (isThere ? 1 : 0));
    else if (isThere)
        entry->chunk = chunk;
    else
        entries.insert(entry, {key, chunk});
}

} // namespace brickloop
