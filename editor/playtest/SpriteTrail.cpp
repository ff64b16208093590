#include "editor/playtest/SpriteTrail.h"

#include "editor/playtest/OverlayGeometry.h"
#include "editor/widgets/Colors.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>

namespace brickloop {

namespace {

constexpr std::size_t mostDestroyedOutlines = 40;

Rect lastViewBounds(const TimeMachine& machine, SpriteId sprite)
{
    const Life& life = machine.life(sprite);
    return levelToView(machine).mapBounds(machine.program().types[life.lastType].bounds.moved(life.lastPosition));
}

std::vector<SpriteId> outlinedDestroyedSprites(const TimeMachine& machine)
{
    std::vector<SpriteId> destroyed = machine.vanished();
    // Only sprites that were placed in the level: spawned shots and sparks would crowd the view.
    std::erase_if(destroyed, [&](SpriteId sprite) { return machine.life(sprite).placement == 0; });
    destroyed.resize(std::min(destroyed.size(), mostDestroyedOutlines));
    return destroyed;
}

} // namespace

void paintTrail(QPainter& painter, const TimeMachine& machine)
{
    constexpr int shownTicks = 8 * ticksPerSecond;
    painter.save();
    painter.setClipRect(QRectF({}, toQt(machine.program().game.viewSize())));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(cosmeticPen(QColor(255, 255, 255, 90), 1, Qt::DashLine));
    for (const SpriteId sprite : outlinedDestroyedSprites(machine))
        painter.drawRect(toQt(lastViewBounds(machine, sprite).grown(-1)));
    painter.setPen(cosmeticPen(Qt::white, 2.5));
    if (const int index = machine.world().indexOf(machine.followed()); index >= 0)
        painter.drawRect(toQt(viewBounds(machine, machine.world().sprites[index]).grown(3)));
    else if (machine.followed() != 0 && machine.life(machine.followed()).gone <= machine.tick())
        painter.drawRect(toQt(lastViewBounds(machine, machine.followed()).grown(2)));
    painter.setTransform(toQt(levelToView(machine)), true);
    const std::span<const Trail::Point> trail = machine.trail();
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const int ahead = trail[index].tick - machine.tick();
        if (trail[index].isJump || std::abs(ahead) > shownTicks)
            continue;
        const QColor color = ahead > 0 ? QColor(255, 170, 60) : QColor(90, 200, 255);
        QPen pen = cosmeticPen(withAlpha(color, 255 - 220 * std::abs(ahead) / shownTicks), 3);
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
            consider(viewBounds(machine, sprite), sprite.id);
    for (const SpriteId sprite : outlinedDestroyedSprites(machine))
        consider(lastViewBounds(machine, sprite), sprite);
    return best.second;
}

} // namespace brickloop
