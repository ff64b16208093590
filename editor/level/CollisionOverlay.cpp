#include "editor/level/CollisionOverlay.h"

#include "editor/widgets/CollisionColors.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Renderer.h"
#include "gamecore/tiles/CellView.h"
#include "gamecore/tiles/TileShape.h"

#include <QPainter>

namespace brickloop {

namespace {

/// How the tiles of one layer collide, worked out once for each that is asked about.
class TileCollisionShapes {
public:
    struct Look {
        Tile::Collision collision = Tile::Collision::None;
        /// It is solid, and just fills its cell.
        bool isBlock = false;
        /// From the cell's top left corner.
        std::vector<QPolygonF> pieces;
    };

    TileCollisionShapes(const Game& game, const Layer& layer) : m_game(game), m_layer(layer) {}

    const Look& of(TileRef held)
    {
        auto& [tile, look] = m_recent[held.bits * 0x9e3779b1U >> 22U];
        if (!look || tile != held) {
            const auto [entry, isNew] = m_looks.try_emplace(held);
            if (isNew)
                entry->second = lookOf(held);
            tile = held;
            look = &entry->second;
        }
        return *look;
    }

private:
    Look lookOf(TileRef held) const
    {
        const Tileset* tileset = held.isEmpty() ? nullptr : m_game.tileset(m_layer.cells.tilesets[held.slot()]);
        if (!tileset || !tileset->has(held.tile()))
            return {};
        const Tile& tile = tileset->tile(held.tile());
        const bool isForced = m_layer.collision == Layer::Collision::Solid && tile.collision == Tile::Collision::None;
        Look look{isForced ? Tile::Collision::Solid : tile.collision};
        if (look.collision == Tile::Collision::None)
            return look;
        const Vec2 cell = m_layer.lattice().size;
        const Transform toCell = tileset->toCell(held, cell);
        for (const Convex& piece :
             tilePieces(tile.outline, tileset->sizeOf(held.tile())).value_or(std::vector<Convex>())) {
            QPolygonF& corners = look.pieces.emplace_back();
            for (const Vec2 point : std::span(piece.points).first(piece.count))
                corners.append(toQt(toCell.map(point)));
        }
        look.isBlock = look.collision == Tile::Collision::Solid && tile.outline == Path() &&
                       look.pieces.front().boundingRect() == QRectF(0, 0, cell.x, cell.y);
        return look;
    }

    const Game& m_game;
    const Layer& m_layer;
    std::map<TileRef, Look> m_looks;
    std::vector<std::pair<TileRef, const Look*>> m_recent{1024};
};

QColor collisionVeil(Tile::Collision collision, int alpha = 90)
{
    QColor color = collisionColor(collision);
    color.setAlpha(collision == Tile::Collision::None ? 0 : alpha);
    return color;
}

/// A dot for each cell, or for one of every few where they are smaller than that.
void paintCollisionFromAfar(QPainter& painter, TileCollisionShapes& looks, const Layer& layer, const CellRect& cells,
                            const QTransform& toPixels)
{
    constexpr double dotPixels = 2;
    const Lattice lattice = layer.lattice();
    const auto strideFor = [&](double side) {
        return static_cast<int>(std::ceil(dotPixels / (side * toPixels.m11())));
    };
    const int across = strideFor(lattice.size.x);
    const int down = strideFor(lattice.size.y);
    const Cell first{cells.left / across * across, cells.top / down * down};
    QImage dots((cells.right - first.column - 1) / across + 1, (cells.bottom - first.row - 1) / down + 1,
                QImage::Format_ARGB32_Premultiplied);
    dots.fill(Qt::transparent);
    std::array<QRgb, 3> colors{};
    for (std::size_t kind = 0; kind < colors.size(); ++kind)
        colors.at(kind) = qPremultiply(collisionVeil(static_cast<Tile::Collision>(kind), 140).rgba());
    CellView(layer.cells).forEachChunkIn(cells, [&](int key, const Shared<TileChunk>& chunk) {
        const CellRect part = cells.within(TileChunk::areaOf(key));
        for (int y = (part.top - first.row + down - 1) / down; first.row + y * down < part.bottom; ++y) {
            auto* line = reinterpret_cast<QRgb*>(dots.scanLine(y));
            for (int x = (part.left - first.column + across - 1) / across; first.column + x * across < part.right; ++x)
                line[x] = colors[static_cast<std::size_t>(
                    looks.of(chunk->at({first.column + x * across, first.row + y * down})).collision)];
        }
    });
    const Cell end{first.column + dots.width() * across, first.row + dots.height() * down};
    painter.drawImage(toPixels.mapRect(QRectF(toQt(lattice.cornerOf(first)), toQt(lattice.cornerOf(end)))), dots);
}

} // namespace

void paintTileCollision(QPainter& painter, Renderer& renderer, const Game& game, const Layer& layer, const Rect& area,
                        const QTransform& toPixels)
{
    constexpr double leastPixelsForShapes = 10;
    // Large tiles reach in from cells outside the area.
    constexpr int margin = 4;
    const Lattice lattice = layer.lattice();
    const CellRect cells = lattice.cellsIn(area).grown(margin).within(TileGrid::maxBounds);
    if (!layer.collides() || layer.cells.empty() || cells.isEmpty())
        return;
    TileCollisionShapes looks(game, layer);
    if (std::min(lattice.size.x, lattice.size.y) * toPixels.m11() < leastPixelsForShapes) {
        paintCollisionFromAfar(painter, looks, layer, cells, toPixels);
        return;
    }
    std::vector<QRect> blocks;
    std::vector<QRect> rims;
    painter.save();
    CellView(layer.cells).forEachTileIn(cells, [&](Cell cell, TileRef held) {
        const TileCollisionShapes::Look& look = looks.of(held);
        const QPointF corner = toPixels.map(toQt(lattice.cornerOf(cell)));
        if (look.isBlock) {
            const QRect box(corner.toPoint(),
                            toPixels.map(toQt(lattice.cornerOf({cell.column + 1, cell.row + 1}))).toPoint() -
                                QPoint(1, 1));
            blocks.push_back(box);
            const auto addRim = [&](int right, int below, const QRect& rim) {
                if (!looks.of(layer.cells.at({cell.column + right, cell.row + below})).isBlock)
                    rims.push_back(rim);
            };
            addRim(0, -1, {box.x(), box.y(), box.width(), 1});
            addRim(0, 1, {box.x(), box.bottom(), box.width(), 1});
            addRim(-1, 0, {box.x(), box.y(), 1, box.height()});
            addRim(1, 0, {box.right(), box.y(), 1, box.height()});
            return;
        }
        for (const QPolygonF& piece : look.pieces) {
            painter.setPen(QPen(collisionColor(look.collision), piece.size() == 2 ? 2 : 1));
            painter.setBrush(collisionVeil(look.collision));
            painter.drawConvexPolygon(
                QTransform(toPixels.m11(), 0, 0, toPixels.m22(), corner.x(), corner.y()).map(piece));
        }
    });
    painter.restore();
    renderer.fillBoxes(painter, blocks, collisionVeil(Tile::Collision::Solid));
    renderer.fillBoxes(painter, rims, collisionColor(Tile::Collision::Solid));
}

} // namespace brickloop
