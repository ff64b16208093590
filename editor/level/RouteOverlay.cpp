#include "editor/level/RouteOverlay.h"

#include "editor/document/RouteFollowers.h"
#include "editor/widgets/Handles.h"
#include "editor/widgets/RouteLine.h"

#include <QPainter>

namespace brickloop {

namespace {
constexpr int widestRouteLabel = 140;
constexpr int routeLabelMargin = 4;
} // namespace

RouteOverlay::RouteOverlay(const Document& document, const Canvas& canvas) : m_document(document), m_canvas(canvas) {}

RouteOverlay::~RouteOverlay() = default;

const std::vector<CompiledRoute>& RouteOverlay::flattened() const
{
    if (m_routes != m_document.level().routes) {
        m_routes = m_document.level().routes;
        m_flattened = flattenRoutes(m_document.level());
    }
    return m_flattened;
}

QRectF RouteOverlay::labelOf(int route) const
{
    constexpr double leastPixels = 40;
    constexpr double clearance = 18;
    const CompiledRoute& line = m_flattened[route];
    if (lengthOf(line) * m_canvas.zoom() < leastPixels)
        return {};
    const QFontMetrics metrics = m_canvas.fontMetrics();
    const QSizeF size(std::min(metrics.horizontalAdvance(toQt(m_routes[route].name)) + 1, widestRouteLabel) +
                          2 * routeLabelMargin,
                      metrics.height());
    // On the side that the route does not leave by.
    const double down = tangentAlong(line, 0).y < -0.3 ? clearance : -clearance - size.height();
    return {m_canvas.toPixel(line.points.front()) + QPointF(-size.width() / 2, down), size};
}

int RouteOverlay::lineAt(Vec2 point) const
{
    constexpr double nearPixels = 5;
    if (!isShown)
        return -1;
    std::int64_t work = 0;
    const auto [route, distance] = nearestRoute(m_document.level(), flattened(), point, work);
    return route >= 0 && (pointAlong(m_flattened[route], distance) - point).length() * m_canvas.zoom() <= nearPixels
               ? route
               : -1;
}

int RouteOverlay::nameAt(Vec2 point) const
{
    for (int route = static_cast<int>(flattened().size()) - 1; isShown && route >= 0; --route)
        if (labelOf(route).contains(m_canvas.toPixel(point)))
            return route;
    return -1;
}

std::set<int> RouteOverlay::paintFollowers(QPainter& painter) const
{
    constexpr std::size_t mostMarked = 200;
    std::set<int> routes;
    if (m_document.selection().placements.size() > mostMarked)
        return routes;
    const RouteFollowers followers(m_document.game(), m_document.level(), m_flattened);
    const TypeFrames frames(m_document.game());
    const QRectF shown = QRectF(m_canvas.rect()).adjusted(-4, -4, 4, 4);
    for (const PlacementInLevel& placed : selectedPlacements(m_document.game(), m_document.selection())) {
        const std::optional<RouteTaken> taken = followers.takenBy(*placed.placement);
        if (!taken || taken->place.route < 0)
            continue;
        routes.insert(taken->place.route);
        const CompiledRoute& route = m_flattened[taken->place.route];
        const Vec2 position = placed.placement->position();
        const Vec2 start = pointAlong(route, taken->place.distance);
        QList<QRectF> boxes;
        for (const Vec2 place : {start, route.points.front(), route.points.back()})
            if (place != position && (place == start || !route.isClosed))
                boxes.append(
                    m_canvas.toPixels().mapRect(toQt(frames.boundsOf(*placed.placement).moved(place - position))) &
                    shown);
        for (const QPen& pen : {QPen(overlayShade(150), 3), QPen(Qt::white, 1.25, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawLine(m_canvas.toPixel(position + placed.origin), m_canvas.toPixel(start));
            painter.drawRects(boxes);
        }
    }
    return routes;
}

void RouteOverlay::paint(QPainter& painter) const
{
    if (!isShown || flattened().empty())
        return;
    painter.save();
    std::set<int> marked = paintFollowers(painter);
    marked.insert(m_document.selection().route);
    const Rect shown = m_canvas.visibleArea();
    for (int route = 0; route < std::ssize(m_routes); ++route) {
        if (!m_routes[route].path.bounds().meets(shown.grown(widestRouteLabel / m_canvas.zoom())))
            continue;
        const QColor color(marked.contains(route) ? selectionColor : routeColor);
        paintRouteLine(painter, m_flattened[route], m_canvas.toPixels(), shown, color);
        const QRectF label = labelOf(route);
        if (label.intersects(m_canvas.rect()))
            paintCaption(
                painter, label,
                m_canvas.fontMetrics().elidedText(toQt(m_routes[route].name), Qt::ElideRight, widestRouteLabel), color);
    }
    painter.restore();
}

} // namespace brickloop
