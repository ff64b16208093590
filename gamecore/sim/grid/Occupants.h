#pragma once

#include "gamecore/geometry/Cell.h"

#include <vector>

namespace brickloop {

/// Which sprites are in which cells. It searches its list until that has been asked for often enough to pay for a
/// hash table.
class Occupants {
public:
    struct Entry {
        int sprite = 0;
        CellRect cells;
        /// The cell that it is leaving, if it holds that too.
        CellRect behind;
    };

    /// Entries must be added in ascending order of sprite.
    void add(const Entry& entry) { m_entries.push_back(entry); }
    /// Replaces the sprite's entry, if it has one.
    void update(const Entry& entry);
    const std::vector<Entry>& entries() const { return m_entries; }

    /// Fills `sprites`, in order, and returns how many steps of work that was.
    std::int64_t find(Cell cell, std::vector<int>& sprites);

private:
    struct Link {
        int entry;
        int next;
    };

    std::size_t bucketOf(Cell cell) const;
    std::int64_t link(int entry);

    std::vector<Entry> m_entries;
    int m_searches = 0;
    /// Links stay when a sprite moves on, so each that is found is tested.
    std::vector<int> m_buckets;
    std::vector<Link> m_links;
    /// Entries with too many cells for the table.
    std::vector<int> m_large;
};

} // namespace brickloop
