#include "gamecore/collision/Grid.h"

#include <numeric>

namespace brickloop {

Grid::Grid(std::vector<Entry> entries) : m_entries(std::move(entries))
{
    if (m_entries.empty())
        return;
    Rect extent = m_entries.front().bounds;
    double squaredSides = 0;
    for (const Entry& entry : m_entries) {
        extent = extent.united(entry.bounds);
        const double side = std::max(entry.bounds.width(), entry.bounds.height());
        squaredSides += side * side;
    }
    // About one entry a cell, in cells no smaller than the entries: both cells and slots stay linear in the count.
    const auto count = static_cast<double>(m_entries.size());
    const double cellSize =
        std::max({1.0, std::sqrt(squaredSides / count), std::sqrt(extent.width() * extent.height() / count),
                  std::max(extent.width(), extent.height()) / count});
    m_origin = extent.topLeft();
    m_cellsPerPixel = 1 / cellSize;
    m_columns = static_cast<int>(extent.width() / cellSize) + 1;
    m_rows = static_cast<int>(extent.height() / cellSize) + 1;

    const auto forEachCell = [&](const Cells& cells, auto visit) {
        for (int row = cells.top; row <= cells.bottom; ++row)
            for (int column = cells.left; column <= cells.right; ++column)
                visit(row * m_columns + column);
    };
    m_starts.assign(static_cast<std::size_t>(m_columns) * m_rows + 1, 0);
    m_cells.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        forEachCell(m_cells.emplace_back(cellsOf(entry.bounds)), [&](int cell) { ++m_starts[cell]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_slots.resize(m_starts.back());
    for (int index = static_cast<int>(m_entries.size()) - 1; index >= 0; --index)
        forEachCell(m_cells[index], [&](int cell) { m_slots[--m_starts[cell]] = index; });
}

Grid::Cells Grid::cellsOf(const Rect& area) const
{
    const auto cell = [&](double distance, int count) {
        return static_cast<int>(std::clamp(distance * m_cellsPerPixel, 0.0, count - 1.0));
    };
    return {cell(area.left - m_origin.x, m_columns), cell(area.top - m_origin.y, m_rows),
            cell(area.right - m_origin.x, m_columns), cell(area.bottom - m_origin.y, m_rows)};
}

} // namespace brickloop
