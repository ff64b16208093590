#include "gamecore/collision/Grid.h"

#include <numeric>

namespace brickloop {

void Grid::chooseCells()
{
    Rect extent = m_entries.front().bounds;
    double squaredSides = 0;
    for (const Entry& entry : m_entries) {
        extent = extent.united(entry.bounds);
        const double side = std::max(entry.bounds.width(), entry.bounds.height());
        squaredSides += side * side;
    }
    constexpr double mostUnits = 32000;
    constexpr int columnsPerCell = 4;
    const double longerSide = std::max({extent.width(), extent.height(), 1.0});
    m_origin = extent.topLeft();
    m_unitsPerPixel = mostUnits / longerSide;
    m_size = extent.size() * m_unitsPerPixel;

    // A few entries a cell, in cells several times their size: both cells and pieces stay linear in the count.
    const auto count = static_cast<double>(m_entries.size());
    const double cellSize = 3 * std::max({std::sqrt(squaredSides / count),
                                          std::sqrt(extent.width() * extent.height() / count) / 2, longerSide / count});
    const auto units =
        static_cast<unsigned>(std::clamp<double>(cellSize * m_unitsPerPixel, columnsPerCell, mostUnits / 2));
    m_rowShift = std::countr_zero(std::bit_ceil(units));
    m_columnShift = m_rowShift - std::countr_zero(unsigned{columnsPerCell});
    m_columns = (static_cast<int>(m_size.x) >> m_columnShift) + 1;
    m_rows = (static_cast<int>(m_size.y) >> m_rowShift) + 1;
}

Grid::Grid(std::vector<Entry> entries) : m_entries(std::move(entries))
{
    if (m_entries.empty())
        return;
    chooseCells();

    struct Unsorted {
        Box box;
        Piece piece;
        int column;
    };
    std::vector<Unsorted> cut;
    cut.reserve(m_entries.size() * 3 / 2);
    m_starts.assign(static_cast<std::size_t>(m_columns) * m_rows + 1, 0);
    const int pieceWidth = 1 << m_rowShift;
    int widest = 0;
    for (std::uint32_t entry = 0; entry < m_entries.size(); ++entry) {
        const Box box = boxOf(m_entries[entry].bounds);
        widest = std::max(widest, box.right - box.left);
        const int firstRow = box.top >> m_rowShift;
        for (int left = box.left; left <= box.right; left += pieceWidth) {
            const Box part{static_cast<std::int16_t>(left), box.top,
                           static_cast<std::int16_t>(std::min<int>(box.right, left + pieceWidth - 1)), box.bottom};
            for (int row = firstRow; row <= box.bottom >> m_rowShift; ++row) {
                const int column = row * m_columns + (left >> m_columnShift);
                cut.push_back({part, {entry, row > firstRow, left > box.left}, column});
            }
        }
    }
    m_widestPiece = std::min(widest, pieceWidth);

    for (const Unsorted& each : cut)
        ++m_starts[each.column];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_pieces.resize(cut.size());
    for (auto* sides : {&m_lefts, &m_tops, &m_rights, &m_bottoms})
        sides->resize(cut.size() + lanes);
    for (const auto& [box, piece, column] : cut) {
        const int slot = --m_starts[column];
        m_pieces[slot] = piece;
        m_lefts[slot] = box.left;
        m_tops[slot] = box.top;
        m_rights[slot] = box.right;
        m_bottoms[slot] = box.bottom;
    }
}

bool Grid::findPairs(std::vector<std::pair<int, int>>& pairs, std::size_t most) const
{
    for (int row = 0; row < m_rows && !m_entries.empty(); ++row) {
        const int* const starts = &m_starts[static_cast<std::size_t>(row) * m_columns];
        for (int slot = starts[0]; slot < starts[m_columns]; ++slot) {
            const Box box{m_lefts[slot], m_tops[slot], m_rights[slot], m_bottoms[slot]};
            forEachMeeting(box, slot + 1, starts[(box.right >> m_columnShift) + 1], [&](int later) {
                // The pair is reported from the pieces that hold the top left corner of what they share.
                const Piece one = m_pieces[slot];
                const Piece another = m_pieces[later];
                const bool startsHere = (!one.continuesRight && box.left >= m_lefts[later]) ||
                                        (!another.continuesRight && m_lefts[later] >= box.left);
                if (startsHere && !(one.continuesDown && another.continuesDown))
                    pairs.emplace_back(static_cast<int>(one.entry), static_cast<int>(another.entry));
            });
            if (pairs.size() > most)
                return false;
        }
    }
    for (auto& [one, another] : pairs) {
        one = m_entries[one].id;
        another = m_entries[another].id;
    }
    return true;
}

Rect Grid::area() const
{
    const int cellsAcross = (static_cast<int>(m_size.x) >> m_rowShift) + 1;
    return Rect{0, 0, cellsAcross * cellSize(), m_rows * cellSize()}.moved(m_origin);
}

} // namespace brickloop
