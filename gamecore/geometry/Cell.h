#pragma once

#include "gamecore/geometry/Rect.h"

#include <compare>
#include <cstdint>

namespace brickloop {

struct Cell {
    int column = 0;
    int row = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The cells from `left` and `top` up to, but without, `right` and `bottom`.
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static CellRect at(Cell cell) { return {cell.column, cell.row, cell.column + 1, cell.row + 1}; }
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    std::int64_t count() const { return isEmpty() ? 0 : std::int64_t{width()} * height(); }
    bool contains(Cell cell) const
    {
        return cell.column >= left && cell.column < right && cell.row >= top && cell.row < bottom;
    }
    CellRect grown(int margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
    /// The intersection, which may be empty.
    CellRect within(const CellRect& other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    CellRect united(const CellRect& other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const CellRect&) const = default;
};

/// Where the cells of a grid lie.
struct Lattice {
    /// The top left corner of cell (0, 0).
    Vec2 origin;
    Vec2 size;

    Cell cellAt(Vec2 point) const
    {
        return {whole(std::floor((point.x - origin.x) / size.x)), whole(std::floor((point.y - origin.y) / size.y))};
    }
    Vec2 cornerOf(Cell cell) const { return origin + Vec2{cell.column * size.x, cell.row * size.y}; }
    Vec2 centerOf(Cell cell) const { return origin + Vec2{(cell.column + 0.5) * size.x, (cell.row + 0.5) * size.y}; }
    Rect areaOf(Cell cell) const { return Rect::around(centerOf(cell), size); }
    /// The cells that share more than an edge with an area.
    CellRect cellsIn(const Rect& area) const
    {
        const Cell first = cellAt(area.topLeft());
        return {first.column, first.row, whole(std::ceil((area.right - origin.x) / size.x)),
                whole(std::ceil((area.bottom - origin.y) / size.y))};
    }

private:
    static int whole(double number) { return static_cast<int>(std::clamp(number, -1e8, 1e8)); }
};

} // namespace brickloop
