#include "editor/level/JumpOverlay.h"

#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"

#include <QPainter>

namespace brickloop {

namespace {

constexpr QRgb jumpColor = 0x7dffb0;

/// Where it lands or, if it does not, where it comes back to the height of the take-off.
Vec2 reachOfArc(const JumpArcs::Arc& arc)
{
    const double ground = arc.feet.front().y;
    for (std::size_t index = 1; index < arc.feet.size() && !arc.lands; ++index)
        if (const Vec2 from = arc.feet[index - 1], to = arc.feet[index]; from.y < ground && to.y >= ground)
            return blend(from, to, (ground - from.y) / (to.y - from.y));
    return arc.feet.back();
}

} // namespace

const JumpArcs* JumpOverlay::arcs()
{
    const std::optional<Pointer> pointer = m_canvas.pointer();
    if (!pointer || pointer->button != Qt::NoButton || !m_document.level().bounds().contains(pointer->at))
        return nullptr;
    const std::string hero = jumpingHero(m_document.game(), m_document.selection());
    if (hero != m_hero || m_level != m_document.selection().level || (!hero.empty() && m_game != m_document.game())) {
        m_hero = hero;
        m_level = m_document.selection().level;
        m_game = hero.empty() ? Game() : m_document.game();
        m_point.reset();
        m_trial.reset();
        if (!hero.empty())
            m_trial.emplace(m_game, m_level, hero);
    }
    if (const Vec2 point{std::round(pointer->at.x), std::round(pointer->at.y)}; std::exchange(m_point, point) != point)
        m_arcs = m_trial ? m_trial->from(point) : std::nullopt;
    return m_arcs ? &*m_arcs : nullptr;
}

void JumpOverlay::paintLabel(QPainter& painter, QPointF middle, const QString& text) const
{
    QRectF box(QPointF(), m_canvas.fontMetrics().size(0, text) + QSize(8, 0));
    box.moveCenter(middle);
    box.moveTo(std::max(0.0, std::min(box.left(), m_canvas.width() - box.width())),
               std::max(0.0, std::min(box.top(), m_canvas.height() - box.height())));
    paintCaption(painter, box, text, QColor(jumpColor));
}

void JumpOverlay::paint(QPainter& painter)
{
    constexpr double leastLabelledPixels = 24;
    const JumpArcs* shown = arcs();
    if (!shown)
        return;
    painter.save();
    const auto boxAt = [&](Vec2 feet) { return m_canvas.toPixels().mapRect(toQt(shown->box.moved(feet))); };
    const Vec2 start = shown->arcs[0].feet.front();
    QList<QLineF> lines;
    QList<QRectF> boxes{boxAt(start)};
    for (const JumpArcs::Arc& arc : shown->arcs) {
        for (std::size_t index = 1; index < arc.feet.size(); ++index)
            lines.append({m_canvas.toPixel(arc.feet[index - 1]), m_canvas.toPixel(arc.feet[index])});
        boxes.append({boxAt(arc.top()), boxAt(reachOfArc(arc))});
    }
    for (const QPen& pen : {QPen(overlayShade(110), 3, Qt::SolidLine, Qt::FlatCap), QPen(QColor(jumpColor), 1.25)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
        painter.drawRects(boxes);
    }

    const auto tiles = [&](double pixels) { return QString::number(std::abs(pixels) / shown->tileSize, 'f', 1); };
    const double gap = m_canvas.fontMetrics().height() / 2.0 + 3;
    const Vec2 left = shown->arcs[0].top();
    const Vec2 right = shown->arcs[1].top();
    const bool isOneHeight = tiles(start.y - left.y) == tiles(start.y - right.y);
    const QString heights =
        isOneHeight ? tiles(start.y - left.y) : tiles(start.y - left.y) + " | " + tiles(start.y - right.y);
    if (const Vec2 top{start.x, std::min(left.y, right.y)}; (start.y - top.y) * m_canvas.zoom() >= leastLabelledPixels)
        paintLabel(painter, {boxAt(top).center().x(), boxAt(top).top() - gap}, tr("%1 tiles high").arg(heights));
    for (const JumpArcs::Arc& arc : shown->arcs)
        if (const Vec2 reach = reachOfArc(arc);
            std::abs(reach.x - start.x) * m_canvas.zoom() >= 2 * leastLabelledPixels)
            paintLabel(painter, m_canvas.toPixel(reach) + QPointF(0, gap),
                       tr("%1 across").arg(tiles(reach.x - start.x)));
    painter.restore();
}

} // namespace brickloop
