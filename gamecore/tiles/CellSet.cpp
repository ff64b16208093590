#include "gamecore/tiles/CellSet.h"

namespace brickloop {

namespace {

/// The bits of an area's columns. The area must lie in one chunk, and not be empty.
std::uint32_t columnMask(const CellRect& area)
{
    return ~0U >> static_cast<unsigned>(TileChunk::side - area.width())
                      << static_cast<unsigned>(area.left % TileChunk::side);
}

} // namespace

void CellSet::add(CellRect area)
{
    TileGrid::forEachKeyIn(area, [&](int key) {
        const CellRect part = area.within(TileChunk::areaOf(key));
        const std::uint32_t mask = columnMask(part);
        for (std::uint32_t& row : std::span(m_chunks[key]).subspan(part.top % TileChunk::side, part.height()))
            row |= mask;
    });
}

void CellSet::add(int key, const Bits& bits)
{
    if (bits != Bits()) {
        Bits& own = m_chunks[key];
        std::ranges::transform(own, bits, own.begin(), std::bit_or());
    }
}

bool CellSet::contains(Cell cell) const
{
    const auto found = TileGrid::maxBounds.contains(cell) ? m_chunks.find(TileChunk::keyOf(cell)) : m_chunks.end();
    return found != m_chunks.end() && contains(found->second, cell);
}

bool CellSet::containsAll(const CellRect& area) const
{
    bool hasAll = true;
    TileGrid::forEachKeyIn(area, [&](int key) {
        const CellRect part = area.within(TileChunk::areaOf(key));
        const std::uint32_t mask = columnMask(part);
        const auto found = m_chunks.find(key);
        hasAll = hasAll && found != m_chunks.end() &&
                 std::ranges::all_of(std::span(found->second).subspan(part.top % TileChunk::side, part.height()),
                                     [mask](std::uint32_t row) { return (row & mask) == mask; });
    });
    return hasAll;
}

std::int64_t CellSet::count() const
{
    std::int64_t total = 0;
    for (const auto& [key, bits] : m_chunks)
        for (const std::uint32_t row : bits)
            total += std::popcount(row);
    return total;
}

CellRect CellSet::boundsOf(int key, const Bits& bits)
{
    const CellRect area = TileChunk::areaOf(key);
    CellRect found;
    for (int row = 0; row < TileChunk::side; ++row)
        found = found.united({area.left + std::countr_zero(bits[row]), area.top + row,
                              area.right - std::countl_zero(bits[row]), area.top + row + 1});
    return found;
}

CellRect CellSet::bounds() const
{
    CellRect found;
    for (const auto& [key, bits] : m_chunks)
        found = found.united(boundsOf(key, bits));
    return found;
}

} // namespace brickloop
