#include "editor/level/RouteTools.h"

#include "editor/document/RouteEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"
#include "gamecore/sim/Routes.h"

namespace brickloop {

namespace {

/// By half cells, since a sprite's middle follows the route, and lies on a line or between two.
Vec2 snappedRoutePoint(const LevelCanvas& canvas, Vec2 point, const Pointer& pointer)
{
    const Lattice grid = canvas.grid();
    return canvas.snapsFor(pointer) ? grid.origin + inStepsOf(point - grid.origin, grid.size / 2)
                                    : inStepsOf(point, {1, 1});
}

} // namespace

Vec2 RoutePen::snapped(const Pointer& pointer) const
{
    return snappedRoutePoint(m_canvas, pointer.at, pointer);
}

void RoutePen::add(const std::vector<Node>& nodes, bool isClosed)
{
    m_canvas.document().attempt(tr("Draw route"), [&](Game& game, Selection& selection) {
        return addRoute(game, selection, {"Route", pathThrough(nodes, isClosed)});
    });
}

void RoutePen::paint(QPainter& painter)
{
    PenTool::paint(painter);
    if (const std::optional<Pointer> pointer = m_canvas.pointer())
        paintGrip(painter, m_canvas.toPixel(snapped(*pointer)), true);
}

RouteSelectTool::RouteSelectTool(LevelCanvas& canvas, PlacementTool& spriteTool)
    : NodeTool(canvas, canvas.document(), tr("Edit route")), m_canvas(canvas), m_spriteTool(spriteTool)
{
}

NodeTool::Edited RouteSelectTool::edited() const
{
    const Route* route = routeOf(m_document.game(), m_document.selection());
    return {route ? route->path : Path()};
}

void RouteSelectTool::previewPath(const Path& path)
{
    // One with no length could not be seen or picked again.
    if (!flattenRoute(path).points.empty())
        m_document.preview([&](Game& game, Selection& selection) { editRoute(game, selection).path = path; });
}

Vec2 RouteSelectTool::offsetOf(Vec2 from, const Pointer& pointer) const
{
    return snappedRoutePoint(m_canvas, from + pointer.at - pointer.start, pointer) - from;
}

int RouteSelectTool::routeAt(Vec2 point) const
{

    const int line = m_canvas.routes().lineAt(point);
    const int route = line >= 0 ? line : m_canvas.routes().nameAt(point);
    // What rides on a route must stay easy to pick, and so must a route over a backdrop.
    if (const std::optional<PlacementInLevel> sprite = route < 0 ? std::nullopt : m_canvas.frontmostAt(point)) {
        const Rect bounds = TypeFrames(m_document.game()).boundsOf(*sprite);
        const int named = m_canvas.routes().nameAt(point);
        if (isSmallSprite(bounds))
            return named >= 0 && !bounds.contains(m_document.level().routes[named].path.segments().front().end) ? named
                                                                                                                : -1;
    }
    return route;
}

void RouteSelectTool::hover(const Pointer& pointer)
{
    m_spriteTool.hover(pointer);
    if (hasGripAt(pointer.at))
        m_canvas.setCursor(Qt::CrossCursor);
    else if (m_canvas.cursor().shape() == Qt::ArrowCursor && routeAt(pointer.at) >= 0)
        m_canvas.setCursor(Qt::PointingHandCursor);
}

void RouteSelectTool::press(const Pointer& pointer)
{
    NodeTool::press(pointer);
    if (holdsGrip()) {
        m_gesture = Gesture::Point;
        return;
    }
    // The grips of a selected sprite often lie on its route.
    const bool isOnGrip = m_spriteTool.hasGripAt(pointer.at);
    const int route = isOnGrip || pointer.withShift() ? -1 : routeAt(pointer.at);
    m_gesture = route < 0 ? Gesture::Sprites : Gesture::Route;
    if (route != m_document.selection().route)
        m_document.select([&](Selection& selection) {
            if (route < 0)
                selection.route = -1;
            else
                selection.pickRoute(route);
        });
    if (route < 0)
        m_spriteTool.press(pointer);
}

void RouteSelectTool::drag(const Pointer& pointer)
{
    if (m_gesture == Gesture::Sprites) {
        m_spriteTool.drag(pointer);
    } else if (pointer.button == Qt::LeftButton && m_gesture == Gesture::Point) {
        NodeTool::drag(pointer);
    } else if (pointer.button == Qt::LeftButton && pointer.hasDragged) {
        const Vec2 step = m_canvas.snapsFor(pointer) ? m_canvas.grid().size : Vec2{1, 1};
        m_document.preview([&](Game& game, Selection& selection) {
            reshapeRoute(game, selection, Reshape::move(inStepsOf(pointer.at - pointer.start, step)));
        });
    }
}

void RouteSelectTool::release(const Pointer& pointer)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::Sprites);
    if (gesture == Gesture::Sprites)
        m_spriteTool.release(pointer);
    else if (pointer.button == Qt::RightButton)
        Q_EMIT m_canvas.menuAsked(m_canvas.mapToGlobal(m_canvas.toPixel(pointer.at).toPoint()));
    else if (gesture == Gesture::Point)
        NodeTool::release(pointer);
    else
        m_document.commit(tr("Move", "verb"));
}

void RouteSelectTool::doubleClick(const Pointer& pointer)
{
    const int selected = m_document.selection().route;
    if (selected < 0) {
        m_spriteTool.doubleClick(pointer);
    } else if (pointer.button == Qt::LeftButton && (hasGripAt(pointer.at) || routeAt(pointer.at) == selected)) {
        NodeTool::doubleClick(pointer);
        m_gesture = Gesture::Point;
    } else {
        press(pointer);
    }
}

void RouteSelectTool::cancel()
{
    deselectNode();
    if (std::exchange(m_gesture, Gesture::Sprites) == Gesture::Sprites)
        m_spriteTool.cancel();
    else
        m_document.cancel();
}

void RouteSelectTool::paint(QPainter& painter)
{
    m_spriteTool.paint(painter);
    NodeTool::paint(painter);
}

} // namespace brickloop
