#include "editor/playtest/Overlays.h"

#include "editor/playtest/OverlayGeometry.h"
#include "editor/widgets/RouteLine.h"
#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/sim/Tiles.h"

#include <QPainter>

namespace brickloop {

namespace {

void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& color)
{
    const Vec2 back = (from - to).unit() * std::min(10 / painter.transform().m11(), (from - to).length());
    for (const QPen& pen : {cosmeticPen(QColor(0, 0, 0, 170), 6), cosmeticPen(color, 3)}) {
        painter.setPen(pen);
        painter.drawLine(toQt(from), toQt(to));
        painter.drawPolyline(QPolygonF({toQt(to + back.rotated(28)), toQt(to), toQt(to + back.rotated(-28))}));
    }
}

void paintPieces(QPainter& painter, std::span<const Convex> pieces, const Transform& transform)
{
    for (const Convex& piece : pieces) {
        const Convex placed = piece.transformed(transform);
        QPolygonF corners;
        for (int index = 0; index < placed.count; ++index)
            corners.append(toQt(placed.points.at(index)));
        if (placed.count == 1)
            painter.drawEllipse(corners.front(), placed.radius, placed.radius);
        else
            painter.drawPolygon(corners);
    }
}

void paintShape(QPainter& painter, const TimeMachine& machine, const Sprite& sprite)
{
    painter.setPen(cosmeticPen(QColor(80, 255, 140), 2.5));
    painter.setBrush(QColor(80, 255, 140, 36));
    paintPieces(painter, machine.program().types[sprite.type].pieces, viewTransform(machine, sprite));
}

/// Solid tiles in full, one-way tiles dashed, and those that only have tags dotted. In the level's coordinates.
void paintTileShapes(QPainter& painter, const Context& context)
{
    constexpr int mostShapes = 5000;
    Tiles tiles(context);
    int count = 0;
    painter.setBrush(Qt::NoBrush);
    tiles.forEachNear(context.view(), [&](const FoundTile& tile) {
        if ((!tile.isSolid() && tile.details->tags.empty()) || ++count > mostShapes)
            return;
        painter.setPen(cosmeticPen(QColor(80, 255, 140, 170), 1,
                                   !tile.isSolid()   ? Qt::DotLine
                                   : tile.isOneWay() ? Qt::DashLine
                                                     : Qt::SolidLine));
        paintPieces(painter, tiles.piecesOf(tile), {});
    });
}

/// In the level's coordinates.
void paintRoutes(QPainter& painter, const Context& context)
{
    const QTransform toPixels = painter.transform();
    painter.save();
    painter.resetTransform();
    for (const CompiledRoute& route : context.program.routes[context.world.level])
        paintRouteLine(painter, route, toPixels, context.view(), QColor(routeColor));
    painter.restore();
}

void paintBroadPhaseGrid(QPainter& painter, const Trace& trace, const Rect& shown)
{
    const double size = trace.gridCellSize;
    const QRectF area = toQt(trace.gridArea) & toQt(shown);
    if (size * painter.transform().m11() < 3 || area.isEmpty())
        return;
    painter.setPen(cosmeticPen(QColor(130, 190, 255, 150), 1.5));
    for (int column = static_cast<int>(std::ceil((area.left() - trace.gridArea.left) / size));
         trace.gridArea.left + column * size <= area.right(); ++column)
        painter.drawLine(QLineF(0, area.top(), 0, area.bottom()).translated(trace.gridArea.left + column * size, 0));
    for (int row = static_cast<int>(std::ceil((area.top() - trace.gridArea.top) / size));
         trace.gridArea.top + row * size <= area.bottom(); ++row)
        painter.drawLine(QLineF(area.left(), 0, area.right(), 0).translated(0, trace.gridArea.top + row * size));
}

/// Shows the camera on a small plan of the level, since its rectangle would only frame the view.
void paintCamera(QPainter& painter, const TimeMachine& machine, const Rect& view)
{
    const Rect shown = levelInView(machine);
    const Rect level = machine.program().game.levels[machine.world().level]->bounds();
    const double scale = 0.3 * std::min(view.width() / level.width(), view.height() / level.height());
    painter.translate(view.width() * 0.98 - level.width() * scale, view.height() * 0.98 - level.height() * scale);
    painter.setPen(QColor(255, 205, 90));
    painter.setFont(bundledFont(std::max(8, qRound(view.height() / 32)), true));
    painter.drawText(QPointF(0, -view.height() / 80), QString("%1, %2").arg(qRound(shown.left)).arg(qRound(shown.top)));
    painter.scale(scale, scale);
    painter.fillRect(toQt(level), QColor(0, 0, 0, 190));
    painter.setPen(cosmeticPen(Qt::white, 3));
    const Context context{machine.program(), machine.world()};
    for (const Sprite& sprite : machine.world().sprites)
        if (sprite.alive && context.layerOf(sprite).kind != Layer::Kind::Hud && level.contains(sprite.position))
            painter.drawPoint(toQt(sprite.position));
    painter.setPen(cosmeticPen(QColor(255, 205, 90), 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(toQt(shown));
}

void paintShapesAndVelocities(QPainter& painter, const TimeMachine& machine, const Overlays& overlays, const Rect& view)
{
    const Context context{machine.program(), machine.world()};
    for (const Sprite& sprite : machine.world().sprites) {
        if (!sprite.alive || !viewBounds(machine, sprite).meets(view))
            continue;
        if (overlays.shapes && context.layerOf(sprite).kind != Layer::Kind::Hud)
            paintShape(painter, machine, sprite);
        if (!overlays.velocities || sprite.speed <= 0)
            continue;
        // The arrow reaches as far as the sprite goes in a quarter of a second.
        const Vec2 from = viewTransform(machine, sprite).offset;
        paintArrow(painter, from, from + sprite.velocity() * (context.zoomOf(context.layerOf(sprite)) / 4),
                   QColor(255, 220, 70));
    }
}

/// Each straight piece of the tick's motion, with the sprite's bounds where it began. In the level's coordinates.
void paintSweeps(QPainter& painter, const TimeMachine& machine)
{
    const QColor color(60, 225, 255);
    painter.setBrush(Qt::NoBrush);
    for (const Trace::Stretch& stretch : machine.trace().stretches) {
        painter.setPen(cosmeticPen(color, 5));
        painter.drawLine(toQt(stretch.from), toQt(stretch.to));
        if (const int index = machine.world().indexOf(stretch.sprite); index >= 0) {
            const Sprite& sprite = machine.world().sprites[index];
            painter.setPen(cosmeticPen(color, 1.5, Qt::DashLine));
            painter.drawRect(toQt(Transform::pose(stretch.from, sprite.rotation, sprite.scale)
                                      .mapBounds(machine.program().types[sprite.type].bounds)));
        }
    }
}

/// In the level's coordinates.
void paintNormals(QPainter& painter, const Trace& trace, double length)
{
    for (const Trace::Touch& touch : trace.touches)
        paintArrow(painter, touch.point, touch.point + touch.normal * length, QColor(255, 90, 200));
}

} // namespace

void paintOverlays(QPainter& painter, const TimeMachine& machine, const Overlays& overlays)
{
    const Context context{machine.program(), machine.world()};
    const Rect view = Rect::at({}).united(Rect::at(machine.program().game.viewSize()));
    painter.save();
    painter.setClipRect(toQt(view));
    if (overlays.shapes || overlays.velocities)
        paintShapesAndVelocities(painter, machine, overlays, view);
    painter.save();
    painter.setTransform(toQt(levelToView(machine)), true);
    if (overlays.shapes)
        paintTileShapes(painter, context);
    if (overlays.routes)
        paintRoutes(painter, context);
    if (overlays.grid)
        paintBroadPhaseGrid(painter, machine.trace(), context.view());
    if (overlays.sweeps)
        paintSweeps(painter, machine);
    if (overlays.normals)
        paintNormals(painter, machine.trace(), context.view().height() / 10);
    painter.restore();
    if (overlays.camera)
        paintCamera(painter, machine, view);
    painter.restore();
}

} // namespace brickloop
