#include "editor/tiles/TileMarkings.h"

#include "editor/document/TilesetShapes.h"
#include "editor/widgets/Checkerboard.h"
#include "editor/widgets/CollisionColors.h"
#include "editor/widgets/Colors.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

void paintTileCollision(QPainter& painter, const QRectF& box, Tile::Collision collision, const Path& outline, Vec2 size)
{
    if (collision == Tile::Collision::None && outline.segments().empty())
        return;
    const bool isOneWay = collision == Tile::Collision::OneWay;
    const QColor lineColor = collision == Tile::Collision::None ? QColor(225, 228, 235) : collisionColor(collision);
    const QColor fillColor = withAlpha(lineColor, collision == Tile::Collision::Solid ? 105 : 65);
    // Outlines would be all that shows of tiles this small.
    const bool isTiny = box.width() < 8;
    const QRectF inner = isTiny ? box : box.adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setRenderHint(QPainter::Antialiasing, !outline.segments().empty());
    for (const TileContour& contour : tileContours(outline, size)) {
        QPolygonF corners;
        for (const Vec2 corner : contour.corners)
            corners.append(inner.topLeft() +
                           QPointF(corner.x / size.x * inner.width(), corner.y / size.y * inner.height()));
        painter.setBrush(fillColor);
        if (!contour.isClosed) {
            painter.setPen(QPen(lineColor, isTiny ? 1 : 3));
            painter.drawPolyline(corners);
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(corners);
        if (isTiny)
            continue;
        // Pale hatching shows on art of the same colour as the fill.
        painter.setBrush(collision == Tile::Collision::Solid ? QBrush(QColor(255, 255, 255, 110), Qt::BDiagPattern)
                                                             : QBrush());
        painter.setPen(QPen(lineColor.lighter(135), 1, isOneWay ? Qt::DotLine : Qt::SolidLine));
        painter.drawPolygon(corners);
        painter.setPen(QPen(lineColor, 3, Qt::SolidLine, Qt::FlatCap));
        // Sprites land on the sides that have the shape below them.
        for (int index = 0; index < corners.size() && isOneWay; ++index)
            if (const QLineF side(corners[index], corners[(index + 1) % corners.size()]);
                side.dx() != 0 && corners.containsPoint(side.center() + QPointF(0, 0.1), Qt::OddEvenFill))
                painter.drawLine(side.translated(0, 1));
    }
}

void paintJoinZones(QPainter& painter, const QRectF& box, Terrain::Kind kind, Joins sides, const QColor& color)
{
    const int across = joinZonesAcross(kind);
    const auto cornerAt = [&](int column, int row) {
        return QPointF(box.left() + box.width() * column / across, box.top() + box.height() * row / across).toPoint();
    };
    for (int zone = 0; zone < across * across; ++zone) {
        const int column = zone % across;
        const int row = zone / across;
        if (const Joins side = sideOfZone(kind, zone); side == 0 || (sides & side) != 0)
            painter.fillRect(QRect(cornerAt(column, row), cornerAt(column + 1, row + 1) - QPoint(1, 1)), color);
    }
}

void paintCornerLabel(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment corner)
{
    if (constexpr int leastSide = 18; box.width() < leastSide)
        return;
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    const QRectF room = box.adjusted(3, 1, -3, -1);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width()));
    painter.fillRect(painter.boundingRect(room, static_cast<int>(corner), shown).adjusted(-2, 0, 2, 0),
                     QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(room, static_cast<int>(corner), shown);
}

void paintTileBackdrop(QPainter& painter, const QRectF& box)
{
    static const QImage checks = checkerboard(8, 0xff3b4150, 0xff444b5b);
    painter.fillRect(box, QBrush(checks));
}

QColor joinsColor(int terrain)
{
    // The golden angle keeps neighbours in the list far apart.
    return QColor::fromHsv((305 + terrain * 137) % 360, 200, 255);
}

int joinZonesAcross(Terrain::Kind kind)
{
    return kind == Terrain::Kind::Corners ? 2 : 3;
}

Joins sideOfZone(Terrain::Kind kind, int zone)
{
    using namespace joins;
    constexpr std::array<Joins, 4> quarters{topLeft, topRight, bottomLeft, bottomRight};
    constexpr std::array<Joins, 9> ninths{topLeft, top, topRight, left, 0, right, bottomLeft, bottom, bottomRight};
    return kind == Terrain::Kind::Corners ? quarters.at(zone) : ninths.at(zone);
}

} // namespace brickloop
