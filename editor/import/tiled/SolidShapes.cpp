#include "editor/import/tiled/SolidShapes.h"

#include "editor/import/tiled/TiledTypes.h"

namespace brickloop {

namespace {

/// The part of a polygon between two lines, after Sutherland and Hodgman.
std::vector<Vec2> clippedBetween(std::vector<Vec2> corners, double Vec2::* axis, double low, double high)
{
    for (const auto& [edge, inward] : {std::pair(low, 1.0), std::pair(high, -1.0)}) {
        std::vector<Vec2> inside;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec2 from = corners[index];
            const Vec2 to = corners[(index + 1) % corners.size()];
            const double fromDepth = (from.*axis - edge) * inward;
            const double toDepth = (to.*axis - edge) * inward;
            if (fromDepth >= 0)
                inside.push_back(from);
            if (fromDepth * toDepth < 0)
                inside.push_back(from + (to - from) * (fromDepth / (fromDepth - toDepth)));
        }
        corners = std::move(inside);
    }
    return corners;
}

double enclosedArea(const std::vector<Vec2>& corners)
{
    double twice = 0;
    for (std::size_t index = 2; index < corners.size(); ++index)
        twice += (corners[index - 1] - corners.front()).cross(corners[index] - corners.front());
    return std::abs(twice) / 2;
}

} // namespace

TileGrid SolidShapes::cut(const std::vector<SolidShape>& shapes)
{
    TileGrid grid;
    m_pieces.clear();
    for (const SolidShape& shape : shapes) {
        const std::vector<Vec2>& corners = shape.outline.corners;
        if (shape.outline.isClosed)
            cutPolygon(shape, grid);
        for (std::size_t index = 1; index < corners.size() && !shape.outline.isClosed; ++index)
            cutLine(shape, corners[index - 1], corners[index]);
    }
    for (const auto& [cell, pieces] : m_pieces) {
        m_job.checkCancelled();
        if (!grid.at(cell).isEmpty())
            continue;
        Tile tile = *pieces.details;
        // Within one cell, a simpler shape is near enough.
        bool isExact = true;
        tile.outline = tileOutline(pieces.outlines, m_cell, isExact);
        grid.set(cell, tileFor(std::move(tile), grid));
    }
    return grid;
}

void SolidShapes::cutPolygon(const SolidShape& shape, TileGrid& grid)
{
    constexpr double sliver = 0.01;
    const Lattice lattice{{}, m_cell};
    const CellRect cells = lattice.cellsIn(shape.outline.bounds()).within(m_area);
    // Charged first, so that a vast one is refused before the work.
    spend(2 * static_cast<std::size_t>(std::min(static_cast<double>(cells.count()),
                                                enclosedArea(shape.outline.corners) / (m_cell.x * m_cell.y))));
    TileRef whole;
    for (int row = cells.top; row < cells.bottom; ++row) {
        const Outline band{clippedBetween(shape.outline.corners, &Vec2::y, row * m_cell.y, (row + 1) * m_cell.y)};
        const CellRect columns = lattice.cellsIn(band.bounds()).within(cells);
        spend(shape.outline.corners.size() + std::max(0, columns.width()) * band.corners.size());
        for (int column = columns.left; column < columns.right; ++column) {
            Outline piece{clippedBetween(band.corners, &Vec2::x, column * m_cell.x, (column + 1) * m_cell.x)};
            if (const double area = enclosedArea(piece.corners); area > m_cell.x * m_cell.y - sliver) {
                whole = whole.isEmpty() ? tileFor(shape.details, grid) : whole;
                grid.set({column, row}, whole);
            } else if (area > sliver) {
                addPiece(shape, {column, row}, std::move(piece));
            }
        }
    }
}

void SolidShapes::cutLine(const SolidShape& shape, Vec2 from, Vec2 to)
{
    const Lattice lattice{{}, m_cell};
    const CellRect cells = lattice.cellsIn(Rect::at(from).united(Rect::at(to))).grown(1).within(m_area);
    if (cells.isEmpty())
        return;
    spend(cells.width() + cells.height());
    // The fractions of the way at which it crosses the grid.
    std::set<double> crossings{0, 1};
    for (int column = cells.left; column <= cells.right && from.x != to.x; ++column)
        crossings.insert(std::clamp((column * m_cell.x - from.x) / (to.x - from.x), 0.0, 1.0));
    for (int row = cells.top; row <= cells.bottom && from.y != to.y; ++row)
        crossings.insert(std::clamp((row * m_cell.y - from.y) / (to.y - from.y), 0.0, 1.0));
    Vec2 start = from;
    for (const double fraction : crossings) {
        const Vec2 end = from + (to - from) * fraction;
        if (const Cell cell = lattice.cellAt((start + end) / 2); m_area.contains(cell) && (end - start).length() > 0.02)
            addPiece(shape, cell, {{start, end}, false});
        start = end;
    }
}

void SolidShapes::addPiece(const SolidShape& shape, Cell cell, Outline piece)
{
    constexpr std::size_t stepsToKeepOne = 100;
    spend(stepsToKeepOne);
    for (Vec2& corner : piece.corners)
        corner -= Lattice{{}, m_cell}.cornerOf(cell);
    Pieces& pieces = m_pieces[cell];
    pieces.details = &shape.details;
    pieces.outlines.push_back(std::move(piece));
}

TileRef SolidShapes::tileFor(Tile tile, TileGrid& grid)
{
    Game& game = m_job.game;
    if (m_tileset.empty()) {
        m_drawing = shareDrawing(m_job, "Solid shape", {.width = m_cell.x, .height = m_cell.y});
        m_tileset = unusedNameIn(game.tilesets, m_job.name + " shapes");
        game.tilesets.emplace_back(Tileset{
            .name = m_tileset, .tileWidth = static_cast<int>(m_cell.x), .tileHeight = static_cast<int>(m_cell.y)});
    }
    tile.drawing = m_drawing;
    Tileset& tileset = game.tilesets[indexByName(game.tilesets, m_tileset)].edit();
    const int slot = grid.slotFor(m_tileset);
    for (auto [known, end] = m_numbers.equal_range(tile.outline.text()); known != end; ++known) {
        spend(1);
        if (tileset.tile(known->second) == tile)
            return TileRef::of(slot, known->second);
    }
    const auto number = static_cast<int>(m_numbers.size());
    if (number >= TileRef::mostTiles)
        Origin{m_job.path}.fail(localized("The solid objects need more than the limit of {} tiles.", number));
    m_numbers.emplace(tile.outline.text(), number);
    tileset.setTile(number, tile);
    return TileRef::of(slot, number);
}

void SolidShapes::spend(std::size_t steps)
{
    constexpr std::size_t most = 30'000'000;
    m_job.checkCancelled();
    m_steps += steps;
    if (m_steps > most)
        Origin{m_job.path}.fail(localized("The solid objects cover too many cells. Use a solid tile layer instead."));
}

} // namespace brickloop
