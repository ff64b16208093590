#include "gamecore/sim/navigation/WallRaster.h"

namespace brickloop {
namespace {

enum class TileWall : std::uint8_t { None, WholeCell, Shaped };

/// Remembers how the tiles of one layer stop a body, since a map repeats few tiles.
class TileWalls {
public:
    TileWalls(const Walls& walls, Tiles& tiles, const CompiledTileLayer& layer)
        : m_walls(walls), m_tiles(tiles), m_layer(layer)
    {
    }

    TileWall of(TileRef tile)
    {
        auto& [known, kind] = m_known[tile.bits % m_known.size()];
        if (known != tile) [[unlikely]] {
            known = tile;
            kind = lookUp(tile);
        }
        return kind;
    }

private:
    TileWall lookUp(TileRef tile)
    {
        m_walls.context().spend(10);
        const std::optional<FoundTile> found = m_tiles.describe(m_layer, {}, tile);
        if (!found || !m_walls.includes(*found))
            return TileWall::None;
        if (m_walls.isOnGrid())
            return TileWall::WholeCell;
        const std::span<const Convex> pieces = m_tiles.piecesOf(*found);
        const Lattice cells = m_tiles.authored(m_layer).lattice();
        const Vec2 end = cells.cornerOf({1, 1});
        return pieces.size() == 1 && WallPiece(pieces[0]).fillsBounds &&
                       pieces[0].bounds() == Rect{cells.origin.x, cells.origin.y, end.x, end.y}
                   ? TileWall::WholeCell
                   : TileWall::Shaped;
    }

    const Walls& m_walls;
    Tiles& m_tiles;
    const CompiledTileLayer& m_layer;
    std::array<std::pair<TileRef, TileWall>, 256> m_known{};
};

} // namespace

WallRaster::WallRaster(const Walls& walls, const NodeLayout& layout, Cell first)
    : m_walls(walls),
      m_layout(layout),
      m_origin(layout.placeOf({first.column - 1, first.row - 1})),
      m_nodesPerPixel{1 / layout.spacing.x, 1 / layout.spacing.y},
      m_half(layout.half - Vec2{Walls::slack, Walls::slack}),
      m_area(
          Rect::around(m_origin, m_half * 2).united(Rect::around(m_origin + layout.spacing * (side - 1), m_half * 2)))
{
    for (const CompiledTileLayer& layer : Tiles(walls.context()).layers())
        if (layer.collides)
            addLayer(layer);
    walls.forEachSpritePieceIn(m_area, [&](const WallPiece& piece) { addPiece(piece); });
    closeEdges({first.column - 1, first.row - 1});
}

std::uint64_t WallRaster::bitsOf(int first, int end)
{
    const auto below = [](int bit) {
        return (std::uint64_t{1} << static_cast<unsigned>(std::clamp(bit, 0, side))) - 1;
    };
    return below(end) & ~below(first);
}

WallRaster::Extent WallRaster::Extent::between(double low, double high)
{
    // Casts round toward zero, and are far quicker than floor and ceil.
    const auto within = [](double value) { return std::min(std::max(value, -1.0), 1.0 * side); };
    return {static_cast<int>(within(low) + 1) - 1, side - static_cast<int>(side - within(high))};
}

WallRaster::Extent WallRaster::across(double left, double right) const
{
    return Extent::between((left - m_half.x - m_origin.x) * m_nodesPerPixel.x,
                           (right + m_half.x - m_origin.x) * m_nodesPerPixel.x);
}

WallRaster::Extent WallRaster::down(double top, double bottom) const
{
    return Extent::between((top - m_half.y - m_origin.y) * m_nodesPerPixel.y,
                           (bottom + m_half.y - m_origin.y) * m_nodesPerPixel.y);
}

void WallRaster::close(std::uint64_t nodeBits, std::uint64_t stepBits, Extent rows)
{
    for (int row = std::max(0, rows.first); row < std::min(rows.end, side); ++row) {
        downSteps[row] |= nodeBits;
        squares[row] |= stepBits;
        nodes[row] |= row > rows.first ? nodeBits : 0;
        rightSteps[row] |= row > rows.first ? stepBits : 0;
    }
}

void WallRaster::addPiece(const WallPiece& piece)
{
    const Extent columns = across(piece.bounds.left, piece.bounds.right);
    const Extent rows = down(piece.bounds.top, piece.bounds.bottom);
    m_walls.context().spend(10 +
                            (rows.end - rows.first) * (piece.fillsBounds ? 1 : 20 * (columns.end - columns.first)));
    if (piece.fillsBounds) {
        close(columns.nodeBits(), columns.stepBits(), rows);
        return;
    }
    const Vec2 spacing = m_layout.spacing;
    for (int row = std::max(0, rows.first); row < rows.end; ++row) {
        for (int column = std::max(0, columns.first); column < columns.end; ++column) {
            const Rect box = Rect::around(m_origin + Vec2{column * spacing.x, row * spacing.y}, m_half * 2);
            const auto closedOn = [&](Vec2 step) {
                return piece.overlaps(box.united(box.moved(step))) ? bitsOf(column, column + 1) : 0;
            };
            if (const std::uint64_t square = closedOn(spacing); square != 0) {
                squares[row] |= square;
                nodes[row] |= closedOn({});
                rightSteps[row] |= closedOn({spacing.x, 0});
                downSteps[row] |= closedOn({0, spacing.y});
            }
        }
    }
}

void WallRaster::addLayer(const CompiledTileLayer& layer)
{
    Tiles tiles(m_walls.context());
    TileWalls kinds(m_walls, tiles, layer);
    const Lattice lattice = tiles.authored(layer).lattice();
    const CellRect cells = lattice.cellsIn(m_area.grown(layer.overhang)).within(TileGrid::maxBounds);
    m_walls.context().spend(200 + cells.count() / TileChunk::side);
    tiles.cellsOf(layer).forEachChunkIn(cells, [&](int key, const Shared<TileChunk>& chunk) {
        const CellRect part = cells.within(TileChunk::areaOf(key));
        m_walls.context().spend(100 + part.count());
        // Whole tiles of a column close the same bits, so a row of them is closed at once.
        std::array<std::pair<std::uint64_t, std::uint64_t>, TileChunk::side> bits;
        for (int column = part.left; column < part.right; ++column) {
            const Extent extent = across(lattice.cornerOf({column, 0}).x, lattice.cornerOf({column + 1, 0}).x);
            bits[column - part.left] = {extent.nodeBits(), extent.stepBits()};
        }
        for (int row = part.top; row < part.bottom; ++row) {
            const std::span<const TileRef> line(&chunk->at({part.left, row}), part.width());
            std::uint64_t nodeBits = 0;
            std::uint64_t stepBits = 0;
            for (int index = 0; index < part.width(); ++index) {
                const TileWall kind = kinds.of(line[index]);
                const std::uint64_t ifWhole = -static_cast<std::uint64_t>(kind == TileWall::WholeCell);
                nodeBits |= bits[index].first & ifWhole;
                stepBits |= bits[index].second & ifWhole;
                if (kind == TileWall::Shaped) [[unlikely]]
                    for (const Convex& piece :
                         tiles.piecesOf(*tiles.describe(layer, {part.left + index, row}, line[index])))
                        addPiece(WallPiece(piece));
            }
            close(nodeBits, stepBits, down(lattice.cornerOf({0, row}).y, lattice.cornerOf({0, row + 1}).y));
        }
    });
}

void WallRaster::closeEdges(Cell corner)
{
    // The steps that leave the level. Straight ones stay open where it wraps.
    const std::uint64_t sideways = ~bitsOf(-corner.column, m_layout.columns - 1 - corner.column);
    for (int index = 0; index < side; ++index) {
        const int row = corner.row + index;
        const std::uint64_t upOrDown = row < 0 || row >= m_layout.rows - 1 ? ~std::uint64_t{0} : 0;
        rightSteps[index] |= m_layout.wrapsAcross ? 0 : sideways;
        downSteps[index] |= m_layout.wrapsDown ? 0 : upOrDown;
        squares[index] |= m_layout.hasDiagonals ? sideways | upOrDown : ~std::uint64_t{0};
    }
}

} // namespace brickloop
