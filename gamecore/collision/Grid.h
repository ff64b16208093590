#pragma once

#include "gamecore/geometry/Rect.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace brickloop {

/// A uniform grid that finds which of a fixed set of rectangles meet an area, or each other.
///
/// Each row of cells is one list from left to right, of boxes rounded outwards to 16 bits, so that a search compares
/// eight at once and seldom branches. A rectangle has a piece in each row that it crosses, and a wide one several.
class Grid {
public:
    struct Entry {
        int id = 0;
        Rect bounds;
    };

    Grid() = default;
    explicit Grid(std::vector<Entry> entries);

    /// Calls `visit(entry)` once for each entry that meets the area, in an order that depends only on the entries.
    template <class Visit> void query(const Rect& area, Visit visit) const
    {
        if (m_entries.empty())
            return;
        const Box box = boxOf(area);
        const int firstColumn = std::max(0, box.left - m_widestPiece) >> m_columnShift;
        const int endColumn = (box.right >> m_columnShift) + 1;
        const int firstRow = box.top >> m_rowShift;
        for (int row = firstRow; row <= box.bottom >> m_rowShift; ++row) {
            const int* const starts = &m_starts[static_cast<std::size_t>(row) * m_columns];
            forEachMeeting(box, starts[firstColumn], starts[endColumn], [&](int slot) {
                // An entry of several pieces is reported from the first that meets the area.
                const Piece piece = m_pieces[slot];
                if ((!piece.continuesDown || row == firstRow) && (!piece.continuesRight || m_lefts[slot] <= box.left) &&
                    m_entries[piece.entry].bounds.meets(area))
                    visit(m_entries[piece.entry]);
            });
        }
    }

    /// Fills an empty list with the ids of every two entries that meet, once each, and of a few that nearly do.
    /// False, with the list unfinished, when there are more than `most`.
    bool findPairs(std::vector<std::pair<int, int>>& pairs, std::size_t most) const;

    std::size_t size() const { return m_entries.size(); }
    /// In pixels; 0 without entries.
    double cellSize() const { return m_entries.empty() ? 0 : (1 << m_rowShift) / m_unitsPerPixel; }
    Rect area() const;

private:
    static constexpr int lanes = 8;

    /// In units from the origin; all four sides are inside it.
    struct Box {
        std::int16_t left;
        std::int16_t top;
        std::int16_t right;
        std::int16_t bottom;
    };
    struct Piece {
        std::uint32_t entry : 30;
        /// Whether the entry has a piece above this one, and one to its left.
        std::uint32_t continuesDown : 1;
        std::uint32_t continuesRight : 1;
    };

    void chooseCells();

    Box boxOf(const Rect& area) const
    {
        const auto units = [&](double distance, double most) {
            return static_cast<std::int16_t>(std::min(std::max(distance * m_unitsPerPixel, 0.0), most));
        };
        return {units(area.left - m_origin.x, m_size.x), units(area.top - m_origin.y, m_size.y),
                units(area.right - m_origin.x, m_size.x), units(area.bottom - m_origin.y, m_size.y)};
    }

    template <class Visit> void forEachMeeting(const Box& box, int first, int end, const Visit& visit) const
    {
        using Shorts = std::int16_t __attribute__((vector_size(2 * lanes)));
        using Flags = std::int8_t __attribute__((vector_size(lanes)));
        static_assert(std::endian::native == std::endian::little);
        for (int slot = first; slot < end; slot += lanes) {
            const auto load = [&](const std::vector<std::int16_t>& sides) {
                Shorts values;
                std::memcpy(&values, &sides[slot], sizeof values);
                return values;
            };
            const Shorts isApart = (load(m_lefts) > box.right) | (load(m_rights) < box.left) |
                                   (load(m_tops) > box.bottom) | (load(m_bottoms) < box.top);
            // One bit in the byte of each lane that meets the box and lies before the end.
            std::uint64_t found = ~std::bit_cast<std::uint64_t>(__builtin_convertvector(isApart, Flags)) &
                                  (0x0101010101010101U >> (8 * std::max(0, slot + lanes - end)));
            for (; found != 0; found &= found - 1)
                visit(slot + std::countr_zero(found) / 8);
        }
    }

    std::vector<Entry> m_entries;
    /// The first slot of each column of each row, and then the number of slots.
    std::vector<int> m_starts;
    /// By slot. The sides go on for a whole vector beyond the last.
    std::vector<Piece> m_pieces;
    std::vector<std::int16_t> m_lefts;
    std::vector<std::int16_t> m_tops;
    std::vector<std::int16_t> m_rights;
    std::vector<std::int16_t> m_bottoms;
    Vec2 m_origin;
    /// In units.
    Vec2 m_size;
    double m_unitsPerPixel = 1;
    int m_widestPiece = 0;
    /// Sizes in units, as powers of two. A cell is as wide as a row is high, and holds several columns.
    int m_rowShift = 0;
    int m_columnShift = 0;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace brickloop
