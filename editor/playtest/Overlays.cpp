#include "editor/playtest/Overlays.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>

namespace brickloop {

namespace {

constexpr std::size_t mostOutlinedLosses = 40;

QPen projectorPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& color)
{
    const Vec2 back = (from - to).unit() * std::min(10 / painter.transform().m11(), (from - to).length());
    for (const QPen& pen : {projectorPen(QColor(0, 0, 0, 170), 6), projectorPen(color, 3)}) {
        painter.setPen(pen);
        painter.drawLine(toQt(from), toQt(to));
        painter.drawPolyline(QPolygonF({toQt(to + back.rotated(28)), toQt(to), toQt(to + back.rotated(-28))}));
    }
}

const Layer& layerOf(const TimeMachine& machine, const Sprite& sprite)
{
    return machine.program().game.levels[machine.world().level]->layers[sprite.layer];
}

/// In the view.
Transform viewTransform(const TimeMachine& machine, const Sprite& sprite)
{
    return Transform::translation(-layerOf(machine, sprite).scroll(machine.world().camera.position)) *
           sprite.transform();
}

Rect placeOfLoss(const TimeMachine& machine, SpriteId sprite)
{
    const Life& life = machine.life(sprite);
    return machine.program().types[life.lastType].bounds.moved(life.lastPosition - machine.world().camera.position);
}

std::vector<SpriteId> outlinedLosses(const TimeMachine& machine)
{
    std::vector<SpriteId> lost = machine.vanished();
    // Shots and sparks come and go all the time; what was placed is what gets missed.
    std::erase_if(lost, [&](SpriteId sprite) { return machine.life(sprite).placement == 0; });
    lost.resize(std::min(lost.size(), mostOutlinedLosses));
    return lost;
}

void paintShape(QPainter& painter, const TimeMachine& machine, const Sprite& sprite)
{
    painter.setPen(projectorPen(QColor(80, 255, 140), 2.5));
    painter.setBrush(QColor(80, 255, 140, 36));
    for (const Convex& piece : machine.program().types[sprite.type].pieces) {
        const Convex placed = piece.transformed(viewTransform(machine, sprite));
        QPolygonF corners;
        for (int index = 0; index < placed.count; ++index)
            corners.append(toQt(placed.points.at(index)));
        if (placed.count == 1)
            painter.drawEllipse(corners.front(), placed.radius, placed.radius);
        else
            painter.drawPolygon(corners);
    }
}

void paintCells(QPainter& painter, const Trace& trace, const Rect& shown)
{
    const double size = trace.gridCellSize;
    const QRectF area = toQt(trace.gridArea) & toQt(shown);
    if (size * painter.transform().m11() < 3 || area.isEmpty())
        return;
    painter.setPen(projectorPen(QColor(130, 190, 255, 150), 1.5));
    for (int column = static_cast<int>(std::ceil((area.left() - trace.gridArea.left) / size));
         trace.gridArea.left + column * size <= area.right(); ++column)
        painter.drawLine(QLineF(0, area.top(), 0, area.bottom()).translated(trace.gridArea.left + column * size, 0));
    for (int row = static_cast<int>(std::ceil((area.top() - trace.gridArea.top) / size));
         trace.gridArea.top + row * size <= area.bottom(); ++row)
        painter.drawLine(QLineF(area.left(), 0, area.right(), 0).translated(0, trace.gridArea.top + row * size));
}

/// The view is the camera, so the camera is shown on a plan of the whole level.
void paintCamera(QPainter& painter, const TimeMachine& machine, const Rect& shown)
{
    const Rect level = machine.program().game.levels[machine.world().level]->bounds();
    const double scale = 0.3 * std::min(shown.width() / level.width(), shown.height() / level.height());
    painter.translate(shown.width() * 0.98 - level.width() * scale, shown.height() * 0.98 - level.height() * scale);
    painter.setPen(QColor(255, 205, 90));
    painter.setFont(bundledFont(std::max(8, qRound(shown.height() / 32)), true));
    painter.drawText(QPointF(0, -shown.height() / 80),
                     QString("%1, %2").arg(qRound(shown.left)).arg(qRound(shown.top)));
    painter.scale(scale, scale);
    painter.fillRect(toQt(level), QColor(0, 0, 0, 190));
    painter.setPen(projectorPen(Qt::white, 3));
    for (const Sprite& sprite : machine.world().sprites)
        if (sprite.alive && layerOf(machine, sprite).kind != Layer::Kind::Hud && level.contains(sprite.position))
            painter.drawPoint(toQt(sprite.position));
    painter.setPen(projectorPen(QColor(255, 205, 90), 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(toQt(shown));
}

} // namespace

void paintOverlays(QPainter& painter, const TimeMachine& machine, const Overlays& overlays)
{
    const World& world = machine.world();
    const Rect view = Rect::at({}).united(Rect::at(machine.program().game.viewSize()));
    painter.save();
    painter.setClipRect(toQt(view));
    for (const Sprite& sprite : world.sprites) {
        if (!sprite.alive || (!overlays.shapes && !overlays.velocities))
            continue;
        const Transform placed = viewTransform(machine, sprite);
        if (!placed.mapBounds(machine.program().types[sprite.type].bounds).meets(view))
            continue;
        if (overlays.shapes && layerOf(machine, sprite).kind != Layer::Kind::Hud)
            paintShape(painter, machine, sprite);
        // As far as it goes in a quarter of a second.
        if (overlays.velocities && sprite.speed > 0)
            paintArrow(painter, placed.offset, placed.offset + sprite.velocity() / 4, QColor(255, 220, 70));
    }
    painter.translate(-toQt(world.camera.position));
    if (overlays.grid)
        paintCells(painter, machine.trace(), view.moved(world.camera.position));
    for (const Trace::Stretch& stretch : overlays.sweeps ? machine.trace().stretches : std::vector<Trace::Stretch>()) {
        painter.setPen(projectorPen(QColor(60, 225, 255), 5));
        painter.drawLine(toQt(stretch.from), toQt(stretch.to));
        if (const int index = world.indexOf(stretch.sprite); index >= 0) {
            const Sprite& sprite = world.sprites[index];
            painter.setPen(projectorPen(QColor(60, 225, 255), 1.5, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(toQt(Transform::pose(stretch.from, sprite.rotation, sprite.scale)
                                      .mapBounds(machine.program().types[sprite.type].bounds)));
        }
    }
    for (const Trace::Touch& touch : overlays.normals ? machine.trace().touches : std::vector<Trace::Touch>())
        paintArrow(painter, touch.point, touch.point + touch.normal * (view.height() / 10), QColor(255, 90, 200));
    painter.translate(toQt(world.camera.position));
    if (overlays.camera)
        paintCamera(painter, machine, view.moved(world.camera.position));
    painter.restore();
}

void paintTrail(QPainter& painter, const TimeMachine& machine)
{
    constexpr int shownTicks = 8 * ticksPerSecond;
    painter.save();
    painter.setClipRect(QRectF({}, toQt(machine.program().game.viewSize())));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(projectorPen(QColor(255, 255, 255, 90), 1, Qt::DashLine));
    for (const SpriteId sprite : outlinedLosses(machine))
        painter.drawRect(toQt(placeOfLoss(machine, sprite).grown(-1)));
    painter.setPen(projectorPen(Qt::white, 2.5));
    if (const int index = machine.world().indexOf(machine.followed()); index >= 0)
        painter.drawRect(toQt(viewTransform(machine, machine.world().sprites[index])
                                  .mapBounds(machine.program().types[machine.world().sprites[index].type].bounds)
                                  .grown(3)));
    else if (machine.followed() != 0 && machine.life(machine.followed()).gone <= machine.tick())
        painter.drawRect(toQt(placeOfLoss(machine, machine.followed()).grown(2)));
    painter.translate(-toQt(machine.world().camera.position));
    const std::span<const Trail::Point> trail = machine.trail();
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const int ahead = trail[index].tick - machine.tick();
        if (trail[index].isJump || std::abs(ahead) > shownTicks)
            continue;
        QColor color = ahead > 0 ? QColor(255, 170, 60) : QColor(90, 200, 255);
        color.setAlpha(255 - 220 * std::abs(ahead) / shownTicks);
        QPen pen = projectorPen(color, 3);
        pen.setCapStyle(Qt::FlatCap);
        painter.setPen(pen);
        painter.drawLine(toQt(trail[index - 1].position), toQt(trail[index].position));
    }
    painter.restore();
}

SpriteId spriteAt(const TimeMachine& machine, Vec2 point)
{
    // The smallest wins, and small ones get a margin, so that a ball can be hit in front of a wall.
    std::pair<double, SpriteId> best{std::numeric_limits<double>::max(), 0};
    const auto consider = [&](const Rect& bounds, SpriteId sprite) {
        if (bounds.grown(std::min(bounds.width(), bounds.height()) < 16 ? 4 : 0).contains(point))
            best = std::min(best, {bounds.width() * bounds.height(), sprite});
    };
    for (const Sprite& sprite : machine.world().sprites)
        if (sprite.alive)
            consider(viewTransform(machine, sprite).mapBounds(machine.program().types[sprite.type].bounds), sprite.id);
    for (const SpriteId sprite : outlinedLosses(machine))
        consider(placeOfLoss(machine, sprite), sprite);
    return best.second;
}

} // namespace brickloop
