#include "editor/document/Painting.h"

namespace brickloop {

namespace {

int wrapped(int number, int count)
{
    return (number % count + count) % count;
}

/// Painting replaces only a sprite of about the same size, so that a coin can lie on a larger sprite.
bool areAlikeInSize(const Rect& one, const Rect& other)
{
    const auto areNear = [](double a, double b) { return std::min(a, b) >= 0.7 * std::max(a, b); };
    return areNear(one.width(), other.width()) && areNear(one.height(), other.height());
}

} // namespace

Vec2 cellBlockSizeFor(const Lattice& lattice, const Rect& frame)
{
    // A quarter of a cell may hang over, as a glow or a shadow does.
    const auto length = [](double wanted, double cell) {
        return std::max(1.0, std::ceil(wanted / cell - 0.25)) * cell;
    };
    return {length(frame.width(), lattice.size.x), length(frame.height(), lattice.size.y)};
}

Stamp Stamp::ofTypes(const Names& types)
{
    Stamp stamp{.size = {1, std::max(1, static_cast<int>(types.size()))}};
    for (int row = 0; row < std::ssize(types); ++row)
        stamp.marks[{0, row}] = {.type = types[row]};
    return stamp;
}

Stamp Stamp::ofMotif(const Motif& motif, const Names& types)
{
    Stamp stamp{.size = motif.size};
    for (const auto& [cell, choice] : motif.choices)
        stamp.marks[cell] = {.type = types[choice % types.size()]};
    return stamp;
}

Stamp Stamp::capture(const Layer& layer, const Lattice& lattice, Cell from, Cell to)
{
    const CellRect area = cellsBetween(from, to);
    Stamp stamp{.size = {area.width(), area.height()}};
    for (const Placement& placement : layer.placements) {
        const Cell cell = lattice.cellAt(placement.position());
        if (!area.contains(cell))
            continue;
        Placement& mark = stamp.marks[{cell.column - area.left, cell.row - area.top}] = placement;
        mark.x -= lattice.centerOf(cell).x;
        mark.y -= lattice.centerOf(cell).y;
    }
    return stamp;
}

CellMarks Stamp::along(const std::vector<Cell>& cells) const
{
    CellMarks result;
    for (const Cell at : cells) {
        if (std::ssize(result) > mostPaintedCells)
            break;
        for (const auto& [cell, mark] : marks)
            result[{at.column + cell.column - (size.column - 1) / 2, at.row + cell.row - (size.row - 1) / 2}] = mark;
    }
    return result;
}

CellMarks Stamp::over(const std::vector<Cell>& cells, Cell anchor) const
{
    CellMarks result;
    for (const Cell at : cells)
        if (const auto mark =
                marks.find({wrapped(at.column - anchor.column, size.column), wrapped(at.row - anchor.row, size.row)});
            mark != marks.end())
            result[at] = mark->second;
    return result;
}

std::vector<Cell> lineCells(Cell from, Cell to)
{
    const int steps =
        std::min(mostPaintedCells, std::max(std::abs(to.column - from.column), std::abs(to.row - from.row)));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto between = [&](double first, double last) {
            return static_cast<int>(std::lround(std::lerp(first, last, static_cast<double>(step) / steps)));
        };
        cells.push_back({between(from.column, to.column), between(from.row, to.row)});
    }
    return cells;
}

CellRect cellsBetween(Cell from, Cell to)
{
    return CellRect::at(from).united(CellRect::at(to));
}

CellRect ellipseRow(const CellRect& box, int row)
{
    // A little smaller than the box, so that even a small one has round corners.
    constexpr double inset = 0.2;
    const double down = (2.0 * row + 1 - box.top - box.bottom) / (box.height() - inset);
    const double width = std::sqrt(std::max(0.0, 1 - down * down)) * (box.width() - inset);
    const int gap = static_cast<int>(std::ceil((box.width() - 1 - width) / 2));
    return {box.left + gap, row, box.right - gap, row + 1};
}

std::vector<Cell> rectangleCells(Cell from, Cell to)
{
    std::vector<Cell> cells;
    const CellRect area = cellsBetween(from, to);
    if (area.count() > mostPaintedCells)
        return cells;
    for (int row = area.top; row < area.bottom; ++row)
        for (int column = area.left; column < area.right; ++column)
            cells.push_back({column, row});
    return cells;
}

std::vector<Cell> ellipseCells(Cell from, Cell to)
{
    std::vector<Cell> cells = rectangleCells(from, to);
    std::erase_if(cells, [&](Cell cell) { return !ellipseRow(cellsBetween(from, to), cell.row).contains(cell); });
    return cells;
}

std::vector<Vec2> Mirror::images(Vec2 point) const
{
    const Vec2 opposite = middle * 2 - point;
    std::vector<Vec2> points{point};
    if (horizontal)
        points.push_back({opposite.x, point.y});
    if (vertical)
        points.push_back({point.x, opposite.y});
    if (horizontal && vertical)
        points.push_back(opposite);
    return points;
}

std::vector<BrushStroke> Mirror::images(const BrushStroke& stroke) const
{
    const Lattice& lattice = stroke.lattice;
    const std::vector<Vec2> firstCells = images(lattice.centerOf({}));
    const std::vector<Vec2> signs = Mirror{horizontal, vertical}.images(Vec2{1, 1});
    std::vector<BrushStroke> strokes;
    for (std::size_t image = signs.size(); image-- > 0;) {
        const Vec2 sign = signs[image];
        strokes.push_back({{firstCells[image] - lattice.size / 2, lattice.size}});
        for (const auto& [cell, mark] : stroke.marks) {
            Placement& copy =
                strokes.back().marks[{sign.x < 0 ? -cell.column : cell.column, sign.y < 0 ? -cell.row : cell.row}] =
                    mark;
            copy.x *= sign.x;
            copy.y *= sign.y;
            copy.rotation = roundToThousandths(copy.rotation * sign.x * sign.y);
        }
    }
    return strokes;
}

Rect BrushStroke::area() const
{
    Rect painted = lattice.areaOf(marks.begin()->first);
    for (const auto& [cell, mark] : marks)
        painted = painted.united(lattice.areaOf(cell));
    return painted;
}

Placement BrushStroke::placementAt(Cell cell) const
{
    Placement placement = marks.at(cell);
    placement.x = roundToThousandths(placement.x + lattice.centerOf(cell).x);
    placement.y = roundToThousandths(placement.y + lattice.centerOf(cell).y);
    return placement;
}

void paintStroke(Game& game, Selection& selection, const BrushStroke& stroke, bool replaces)
{
    if (stroke.marks.empty())
        return;
    const Rect painted = stroke.area().grown(1);
    int id = game.unusedPlacementId();
    const TypeFrames frames(game);
    Layer& layer = editLayer(game, selection);
    std::vector<int> replaced;
    std::set<Cell> unchanged;
    layer.placements.forEachNear(painted, 0, [&](const Placement& old) {
        const Cell cell = stroke.lattice.cellAt(old.position());
        if (!painted.contains(old.position()) || !stroke.marks.contains(cell))
            return;
        Placement mark = stroke.placementAt(cell);
        mark.id = old.id;
        const auto sizeOf = [&](const Placement& each) {
            const Rect frame = frames.of(each.type);
            return Rect::around({}, {frame.width() * std::abs(each.scaleX), frame.height() * std::abs(each.scaleY)});
        };
        if (mark == old)
            unchanged.insert(cell);
        else if (replaces && (old.type == mark.type || areAlikeInSize(sizeOf(old), sizeOf(mark))))
            replaced.push_back(old.id);
    });
    std::ranges::sort(replaced);
    layer.placements.eraseEachOf(replaced);
    for (const auto& [cell, mark] : stroke.marks) {
        if (unchanged.contains(cell))
            continue;
        Placement placement = stroke.placementAt(cell);
        placement.id = id++;
        layer.placements.append(std::move(placement));
    }
}

} // namespace brickloop
