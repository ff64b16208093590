#include "editor/import/ldtk/TileStacking.h"

#include <numeric>

namespace brickloop {

namespace {

int floorDivided(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

Cell cellOfPoint(QPoint point, int side)
{
    return {floorDivided(point.x(), side), floorDivided(point.y(), side)};
}

/// What the tiles of one layer have in common.
struct Ply {
    int cellSide = 0;
    QPoint origin;
    double opacity = 1;

    /// A tile stands on the bottom left corner of its cell.
    QPoint cornerFor(const LooseTile& tile, int tileSide) const { return tile.corner + QPoint(0, tileSide - cellSide); }
    Cell cellFor(const LooseTile& tile, int tileSide) const
    {
        return cellOfPoint(cornerFor(tile, tileSide) - origin, cellSide);
    }
    bool operator==(const Ply&) const = default;
};

struct Stacking {
    std::vector<Ply> plies;
    /// For each tile, the index of its ply.
    std::vector<int> plyOf;
    /// For each ply, the cells in use, and always cell (0, 0).
    std::vector<CellRect> extents;
};

/// With cells of that side, shifted so that the tile lies in one.
Ply plyFor(const LooseTile& tile, int tileSide, int cellSide)
{
    Ply ply{cellSide, {}, tile.opacity};
    const Cell cell = ply.cellFor(tile, tileSide);
    ply.origin = ply.cornerFor(tile, tileSide) - QPoint(cell.column, cell.row) * cellSide;
    return ply;
}

bool isOffGrid(const LooseTile& tile, int cellSide)
{
    return tile.corner.x() % cellSide != 0 || tile.corner.y() % cellSide != 0;
}

/// Each tile goes into the lowest ply that suits it and keeps it above all earlier tiles that it overlaps. Tiles off
/// the grid get cells of `offGridSide`. Nothing if that is past what a level's layers can hold.
std::optional<Stacking> stackWith(const ImportJob& job, const LooseTiles& loose, int offGridSide)
{
    const int side = loose.tileSide;
    Stacking stacking;
    // Tiles overlap only those in the squares round their own.
    std::map<Cell, std::vector<int>> squares;
    for (const LooseTile& tile : loose.tiles) {
        job.checkCancelled();
        const Ply ply = plyFor(tile, side, isOffGrid(tile, loose.cellSide) ? offGridSide : loose.cellSide);
        const Cell square = cellOfPoint(tile.corner, side);
        int lowest = 0;
        for (int column = square.column - 1; column <= square.column + 1; ++column) {
            const auto end = squares.upper_bound({column, square.row + 1});
            for (auto near = squares.lower_bound({column, square.row - 1}); near != end; ++near) {
                for (const int earlier : near->second) {
                    const QPoint step = tile.corner - loose.tiles[earlier].corner;
                    // Within a layer, later rows and columns are in front.
                    const bool isInFront = step.y() > 0 || (step.y() == 0 && step.x() > 0);
                    if (std::abs(step.x()) < side && std::abs(step.y()) < side)
                        lowest = std::max(lowest, stacking.plyOf[earlier] + (isInFront ? 0 : 1));
                }
            }
        }
        const auto index = static_cast<int>(std::find(stacking.plies.begin() + lowest, stacking.plies.end(), ply) -
                                            stacking.plies.begin());
        if (index == std::ssize(stacking.plies)) {
            stacking.plies.push_back(ply);
            stacking.extents.push_back(CellRect::at({}));
        }
        CellRect& extent = stacking.extents[index];
        extent = extent.united(CellRect::at(ply.cellFor(tile, side)));
        squares[square].push_back(static_cast<int>(stacking.plyOf.size()));
        stacking.plyOf.push_back(index);
        if (index >= limits::layers || std::ssize(squares[square]) > limits::layers ||
            std::max(extent.width(), extent.height()) > limits::gridSide)
            return std::nullopt;
    }
    return stacking;
}

} // namespace

void failPastChunkLimit(const ImportJob& job)
{
    Origin{job.path}.fail(localized("Its tiles would take the game past the limit of {} blocks of {} by {} cells.",
                                    limits::tileChunks, TileChunk::side, TileChunk::side));
}

std::vector<Layer> stackTiles(const ImportJob& job, const LooseTiles& loose, std::size_t mostChunks)
{
    std::optional<Stacking> best = stackWith(job, loose, loose.cellSide);
    // Tiles at many offsets can share a layer whose cells are small enough.
    int fineSide = loose.cellSide;
    for (const LooseTile& tile : loose.tiles)
        fineSide = std::gcd(fineSide, std::gcd(tile.corner.x(), tile.corner.y()));
    if (fineSide < loose.cellSide)
        if (auto fine = stackWith(job, loose, fineSide); fine && (!best || fine->plies.size() < best->plies.size()))
            best = std::move(fine);
    if (!best)
        Origin{job.path}.fail(localized("A layer's tiles are past the limit of {} on one another, or {} cells a side.",
                                        limits::layers, limits::gridSide));

    std::vector<Layer> layers;
    for (const Ply& ply : best->plies) {
        const CellRect& extent = best->extents[layers.size()];
        Layer& layer = layers.emplace_back(Layer{.kind = Layer::Kind::Tiles, .opacity = ply.opacity});
        layer.cellWidth = layer.cellHeight = ply.cellSide;
        layer.cellX = ply.origin.x() + 1.0 * extent.left * ply.cellSide;
        layer.cellY = ply.origin.y() + 1.0 * extent.top * ply.cellSide;
    }
    std::size_t chunks = 0;
    for (std::size_t index = 0; index < loose.tiles.size(); ++index) {
        job.checkCancelled();
        const int ply = best->plyOf[index];
        const Cell cell = best->plies[ply].cellFor(loose.tiles[index], loose.tileSide);
        TileGrid& cells = layers[ply].cells;
        const std::size_t before = cells.chunks().size();
        cells.set({cell.column - best->extents[ply].left, cell.row - best->extents[ply].top}, loose.tiles[index].tile);
        chunks += cells.chunks().size() - before;
        if (chunks > mostChunks)
            failPastChunkLimit(job);
    }
    return layers;
}

} // namespace brickloop
