#include "editor/widgets/RouteLine.h"

#include "editor/widgets/Handles.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/sim/Routes.h"

#include <QPainter>

namespace brickloop {

namespace {

/// The fractions of a line at which it enters and leaves an area. The first is the greater when it misses the area.
std::pair<double, double> sharesWithin(Vec2 from, Vec2 to, const Rect& area)
{
    std::pair<double, double> shares{0, 1};
    const auto clip = [&](double start, double way, double low, double high) {
        if (way == 0) {
            shares.second = start < low || start > high ? -1 : shares.second;
            return;
        }
        const auto [enters, leaves] = std::minmax({(low - start) / way, (high - start) / way});
        shares = {std::max(shares.first, enters), std::min(shares.second, leaves)};
    };
    clip(from.x, to.x - from.x, area.left, area.right);
    clip(from.y, to.y - from.y, area.top, area.bottom);
    return shares;
}

} // namespace

void paintRouteLine(QPainter& painter, const CompiledRoute& route, const QTransform& toPixels, const Rect& shown,
                    const QColor& color)
{
    constexpr double pixelsPerArrow = 70;
    constexpr qsizetype mostLines = 5000;
    if (route.points.empty())
        return;
    const double zoom = toPixels.m11();
    const double arrows = std::ceil(lengthOf(route) * zoom / pixelsPerArrow);
    const double spacing = lengthOf(route) / arrows;
    const auto pixel = [&](Vec2 point) { return toPixels.map(toQt(point)); };
    QList<QLineF> lines;
    for (std::size_t start = 0, end = 1; end < route.points.size() && lines.size() < mostLines; ++end) {
        const double before = route.distances[start];
        const double length = route.distances[end] - before;
        if (length * zoom < 2 && end + 1 < route.points.size())
            continue;
        const Vec2 from = route.points[std::exchange(start, end)];
        const Vec2 to = route.points[end];
        const auto [first, last] = sharesWithin(from, to, shown.grown(8 / zoom));
        if (first > last)
            continue;
        lines.append({pixel(blend(from, to, first)), pixel(blend(from, to, last))});
        const Vec2 back = (from - to).unit() * 7;
        for (auto arrow = static_cast<std::int64_t>(std::ceil((before + length * first) / spacing - 0.5));; ++arrow) {
            const double share = ((static_cast<double>(arrow) + 0.5) * spacing - before) / length;
            if (share >= last || lengthOf(route) * zoom < 16)
                break;
            const QPointF tip = pixel(blend(from, to, share)) - toQt(back / 2);
            lines.append({{tip, tip + toQt(back.rotated(35))}, {tip, tip + toQt(back.rotated(-35))}});
        }
    }
    for (const auto& [ink, width] : {std::pair(overlayShade(), 3.5), {color, 1.75}}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(ink);
        painter.drawLines(lines);
        if (shown.contains(route.points.front()))
            painter.drawEllipse(pixel(route.points.front()), 2.5, 2.5);
    }
    painter.setBrush(Qt::NoBrush);
}

} // namespace brickloop
