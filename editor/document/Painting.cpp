#include "editor/document/Painting.h"

namespace brickloop {

namespace {

int wrapped(int number, int count)
{
    return (number % count + count) % count;
}

void paintOnce(Game& game, Selection& selection, const Lattice& lattice, CellMarks marks, bool replaces)
{
    Rect painted = lattice.areaOf(marks.begin()->first);
    for (auto& [cell, mark] : marks) {
        painted = painted.united(lattice.areaOf(cell).grown(1));
        mark.x = tidy(mark.x + lattice.centerOf(cell).x);
        mark.y = tidy(mark.y + lattice.centerOf(cell).y);
    }
    int id = editLevel(game, selection).unusedPlacementId();
    const Lattice grid = Lattice::gridOf(levelOf(game, selection));
    const Frames frames(game);
    Layer& layer = editLayer(game, selection);
    std::vector<int> replaced;
    std::set<Cell> unchanged;
    layer.placements.forEachNear(painted, 0, [&](const Placement& old) {
        if (!painted.contains(old.position()))
            return;
        const auto mark = marks.find(lattice.cellAt(old.position()));
        if (mark == marks.end())
            return;
        mark->second.id = old.id;
        if (mark->second == old)
            unchanged.insert(mark->first);
        else if (replaces && grid.blockFor(frames.of(old.type)) == grid.blockFor(frames.of(mark->second.type)))
            replaced.push_back(old.id);
    });
    std::ranges::sort(replaced);
    layer.placements.eraseEachOf(replaced);
    for (auto& [cell, mark] : marks) {
        if (unchanged.contains(cell))
            continue;
        mark.id = id++;
        layer.placements.append(std::move(mark));
    }
}

} // namespace

Cell Lattice::cellAt(Vec2 point) const
{
    const auto index = [](double cells) { return static_cast<int>(std::clamp(std::floor(cells), -1e8, 1e8)); };
    return {index((point.x - origin.x) / size.x), index((point.y - origin.y) / size.y)};
}

Vec2 Lattice::blockFor(const Rect& frame) const
{
    // A quarter of a cell may hang over, as a glow or a shadow does.
    const auto length = [](double wanted, double cell) {
        return std::max(1.0, std::ceil(wanted / cell - 0.25)) * cell;
    };
    return {length(frame.width(), size.x), length(frame.height(), size.y)};
}

Stamp Stamp::ofTypes(const Names& types)
{
    Stamp stamp{.size = {1, std::max(1, static_cast<int>(types.size()))}};
    for (int row = 0; row < std::ssize(types); ++row)
        stamp.marks[{0, row}] = {.type = types[row]};
    return stamp;
}

Stamp Stamp::capture(const Layer& layer, const Lattice& lattice, Cell from, Cell to)
{
    const Cell first{std::min(from.column, to.column), std::min(from.row, to.row)};
    Stamp stamp{.size = {std::abs(to.column - from.column) + 1, std::abs(to.row - from.row) + 1}};
    for (const Placement& placement : layer.placements) {
        const Cell cell = lattice.cellAt(placement.position());
        const Cell inner{cell.column - first.column, cell.row - first.row};
        if (inner.column < 0 || inner.row < 0 || inner.column >= stamp.size.column || inner.row >= stamp.size.row)
            continue;
        Placement& mark = stamp.marks[inner] = placement;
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

std::vector<Cell> rectangleCells(Cell from, Cell to)
{
    std::vector<Cell> cells;
    if ((std::abs(to.column - from.column) + 1.0) * (std::abs(to.row - from.row) + 1.0) > mostPaintedCells)
        return cells;
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row)
        for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column); ++column)
            cells.push_back({column, row});
    return cells;
}

std::vector<Cell> ellipseCells(Cell from, Cell to)
{
    const auto offCentre = [](int index, int first, int last) {
        return (2.0 * index - first - last) / (std::abs(last - first) + 0.8);
    };
    std::vector<Cell> cells = rectangleCells(from, to);
    std::erase_if(cells, [&](Cell cell) {
        return std::hypot(offCentre(cell.column, from.column, to.column), offCentre(cell.row, from.row, to.row)) > 1;
    });
    return cells;
}

std::vector<Cell> floodCells(const Layer& layer, const Lattice& lattice, Cell first, const Rect& bounds)
{
    std::map<Cell, std::string_view> types;
    for (const Placement& placement : layer.placements)
        types[lattice.cellAt(placement.position())] = placement.type;
    const auto typeAt = [&](Cell cell) { return types.contains(cell) ? types.at(cell) : std::string_view(); };
    std::vector<Cell> cells;
    std::set<Cell> seen;
    const auto visit = [&](Cell cell) {
        if (bounds.contains(lattice.centerOf(cell)) && typeAt(cell) == typeAt(first) && seen.insert(cell).second)
            cells.push_back(cell);
    };
    visit(first);
    for (std::size_t next = 0; next < cells.size();) {
        if (std::ssize(cells) > mostPaintedCells)
            return {};
        const auto [column, row] = cells[next++];
        for (const Cell neighbour : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}})
            visit(neighbour);
    }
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

void paintMarks(Game& game, Selection& selection, const Lattice& lattice, const CellMarks& marks, const Mirror& mirror,
                bool replaces)
{
    if (marks.empty())
        return;
    const std::vector<Vec2> firstCells = mirror.images(lattice.centerOf({}));
    const std::vector<Vec2> signs = Mirror{mirror.horizontal, mirror.vertical}.images({1, 1});
    // The stroke itself comes last, so that it wins where it meets an image.
    for (std::size_t image = signs.size(); image-- > 0;) {
        const Vec2 sign = signs[image];
        CellMarks mirrored;
        for (const auto& [cell, mark] : marks) {
            Placement& copy = mirrored[{sign.x < 0 ? -cell.column : cell.column, sign.y < 0 ? -cell.row : cell.row}] =
                mark;
            copy.x *= sign.x;
            copy.y *= sign.y;
            copy.rotation = tidy(copy.rotation * sign.x * sign.y);
        }
        paintOnce(game, selection, {firstCells[image] - lattice.size / 2, lattice.size}, std::move(mirrored), replaces);
    }
}

} // namespace brickloop
