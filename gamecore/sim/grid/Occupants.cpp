#include "gamecore/sim/grid/Occupants.h"

#include <bit>
#include <utility>

namespace brickloop {

std::size_t Occupants::bucketOf(Cell cell) const
{
    const std::uint32_t mixed =
        static_cast<std::uint32_t>(cell.column) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.row) * 0x85EBCA6BU;
    return (mixed >> 8U) & (m_buckets.size() - 1);
}

std::int64_t Occupants::link(int entry)
{
    constexpr int mostLinked = 64;
    const Entry& own = m_entries[entry];
    if (own.cells.count() > mostLinked) {
        m_large.push_back(entry);
        return 1;
    }
    for (const CellRect& area : {own.cells, own.behind})
        for (int row = area.top; row < area.bottom; ++row)
            for (int column = area.left; column < area.right; ++column)
                m_links.push_back(
                    {entry, std::exchange(m_buckets[bucketOf({column, row})], static_cast<int>(m_links.size()))});
    return 2 * own.cells.count();
}

void Occupants::update(const Entry& entry)
{
    const auto found = std::ranges::lower_bound(m_entries, entry.sprite, {}, &Entry::sprite);
    if (found == m_entries.end() || found->sprite != entry.sprite ||
        (found->cells == entry.cells && found->behind == entry.behind))
        return;
    *found = entry;
    if (!m_buckets.empty())
        link(static_cast<int>(found - m_entries.begin()));
}

std::int64_t Occupants::find(Cell cell, std::vector<int>& sprites)
{
    constexpr int mostSearches = 8;
    std::int64_t steps = 0;
    const auto test = [&](const Entry& entry) {
        ++steps;
        if (entry.cells.contains(cell) || entry.behind.contains(cell))
            sprites.push_back(entry.sprite);
    };
    sprites.clear();
    if (++m_searches <= mostSearches) {
        std::ranges::for_each(m_entries, test);
        return steps;
    }
    if (m_buckets.empty()) {
        m_buckets.assign(std::bit_ceil(4 * m_entries.size() + 1), -1);
        for (int entry = 0; entry < std::ssize(m_entries); ++entry)
            steps += link(entry);
    }
    for (int at = m_buckets[bucketOf(cell)]; at >= 0; at = m_links[at].next)
        test(m_entries[m_links[at].entry]);
    for (const int entry : m_large)
        test(m_entries[entry]);
    std::ranges::sort(sprites);
    sprites.erase(std::ranges::unique(sprites).begin(), sprites.end());
    return steps;
}

} // namespace brickloop
