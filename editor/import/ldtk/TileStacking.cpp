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
struct StackLayer {
    int cellSide = 0;
    QPoint origin;
    double opacity = 1;

    /// A tile stands on the bottom left corner of its cell.
    QPoint cornerFor(const LooseTile& tile, int tileSide) const { return tile.corner + QPoint(0, tileSide - cellSide); }
    Cell cellFor(const LooseTile& tile, int tileSide) const
    {
        return cellOfPoint(cornerFor(tile, tileSide) - origin, cellSide);
    }
    bool operator==(const StackLayer&) const = default;
};

struct Stacking {
    std::vector<StackLayer> layers;
    /// For each tile, the index of its layer.
    std::vector<int> layerOfTile;
    /// For each layer, the cells in use, and always cell (0, 0).
    std::vector<CellRect> extents;
};

/// A layer with cells of `cellSide`, shifted so that the tile lies in a cell.
StackLayer layerFor(const LooseTile& tile, int tileSide, int cellSide)
{
    StackLayer stacked{cellSide, {}, tile.opacity};
    const Cell cell = stacked.cellFor(tile, tileSide);
    stacked.origin = stacked.cornerFor(tile, tileSide) - QPoint(cell.column, cell.row) * cellSide;
    return stacked;
}

bool isOffGrid(const LooseTile& tile, int cellSide)
{
    return tile.corner.x() % cellSide != 0 || tile.corner.y() % cellSide != 0;
}

/// Each tile goes into the lowest layer that suits it and keeps it above all earlier tiles that it overlaps. Tiles off
/// the grid get cells of `offGridSide`. Nothing if that is past what a level's layers can hold.
std::optional<Stacking> stackWith(const ImportJob& job, const LooseTiles& loose, int offGridSide)
{
    const int side = loose.tileSide;
    Stacking stacking;
    // Tiles overlap only those in the squares round their own.
    std::map<Cell, std::vector<int>> squares;
    for (const LooseTile& tile : loose.tiles) {
        job.checkCancelled();
        const StackLayer stacked = layerFor(tile, side, isOffGrid(tile, loose.cellSide) ? offGridSide : loose.cellSide);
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
                        lowest = std::max(lowest, stacking.layerOfTile[earlier] + (isInFront ? 0 : 1));
                }
            }
        }
        const auto index = static_cast<int>(
            std::find(stacking.layers.begin() + lowest, stacking.layers.end(), stacked) - stacking.layers.begin());
        if (index == std::ssize(stacking.layers)) {
            stacking.layers.push_back(stacked);
            stacking.extents.push_back(CellRect::at({}));
        }
        CellRect& extent = stacking.extents[index];
        extent = extent.united(CellRect::at(stacked.cellFor(tile, side)));
        squares[square].push_back(static_cast<int>(stacking.layerOfTile.size()));
        stacking.layerOfTile.push_back(index);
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
        if (auto fine = stackWith(job, loose, fineSide); fine && (!best || fine->layers.size() < best->layers.size()))
            best = std::move(fine);
    if (!best)
        Origin{job.path}.fail(localized("A layer's tiles are past the limit of {} on one another, or {} cells a side.",
                                        limits::layers, limits::gridSide));

    std::vector<Layer> layers;
    for (const StackLayer& stacked : best->layers) {
        const CellRect& extent = best->extents[layers.size()];
        Layer& layer = layers.emplace_back(Layer{.kind = Layer::Kind::Tiles, .opacity = stacked.opacity});
        layer.cellWidth = layer.cellHeight = stacked.cellSide;
        layer.cellX = stacked.origin.x() + 1.0 * extent.left * stacked.cellSide;
        layer.cellY = stacked.origin.y() + 1.0 * extent.top * stacked.cellSide;
    }
    std::size_t chunks = 0;
    for (std::size_t index = 0; index < loose.tiles.size(); ++index) {
        job.checkCancelled();
        const int layer = best->layerOfTile[index];
        const Cell cell = best->layers[layer].cellFor(loose.tiles[index], loose.tileSide);
        TileGrid& cells = layers[layer].cells;
        const std::size_t before = cells.chunks().size();
        cells.set({cell.column - best->extents[layer].left, cell.row - best->extents[layer].top},
                  loose.tiles[index].tile);
        chunks += cells.chunks().size() - before;
        if (chunks > mostChunks)
            failPastChunkLimit(job);
    }
    return layers;
}

} // namespace brickloop
