#pragma once

#include "gamecore/geometry/Rect.h"

#include <vector>

namespace brickloop {

/// A uniform grid that finds which of a fixed set of rectangles meet an area.
class Grid {
public:
    struct Entry {
        int id = 0;
        Rect bounds;
    };

    Grid() = default;
    explicit Grid(std::vector<Entry> entries);

    /// Calls `visit(id)` once for each entry that meets the area, in an order that depends only on the entries.
    template <class Visit> void query(const Rect& area, Visit visit) const
    {
        if (m_entries.empty())
            return;
        const Cells cells = cellsOf(area);
        for (int row = cells.top; row <= cells.bottom; ++row) {
            for (int column = cells.left; column <= cells.right; ++column) {
                const int cell = row * m_columns + column;
                for (int slot = m_starts[cell]; slot < m_starts[cell + 1]; ++slot) {
                    const int index = m_slots[slot];
                    // An entry in several cells is reported from the first that it shares with the area.
                    if (column == std::max(cells.left, m_cells[index].left) &&
                        row == std::max(cells.top, m_cells[index].top) && m_entries[index].bounds.meets(area))
                        visit(m_entries[index].id);
                }
            }
        }
    }

    /// 0 without entries.
    double cellSize() const { return m_entries.empty() ? 0 : 1 / m_cellsPerPixel; }
    Rect area() const { return Rect{0, 0, m_columns * cellSize(), m_rows * cellSize()}.moved(m_origin); }

private:
    struct Cells {
        int left;
        int top;
        int right;
        int bottom;
    };

    Cells cellsOf(const Rect& area) const;

    std::vector<Entry> m_entries;
    std::vector<Cells> m_cells;
    std::vector<int> m_starts;
    std::vector<int> m_slots;
    Vec2 m_origin;
    double m_cellsPerPixel = 1;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace brickloop
