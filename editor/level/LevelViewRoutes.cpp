// The level's commands for routes and the jump arc.

#include "editor/document/Clipping.h"
#include "editor/document/RouteEdits.h"
#include "editor/level/LevelView.h"
#include "editor/widgets/ItemDialogs.h"

namespace brickloop {

void LevelView::addRouteCommands()
{
    m_routePen.onEnded = [this] {
        m_select->trigger();
        if (m_document.selection().route >= 0)
            showRouteHint();
    };
    m_routeMenu = new QMenu(this);
    addEdit(m_routeMenu, {tr("Reverse", "verb")}, reverseRoute);
    m_routeMenu->addActions(m_reshapes);
    m_routeMenu->addSeparator();
    addDuplicateAndDelete(m_routeMenu);

    connect(&m_document, &Document::changed, this, [this, level = 0, route = -1]() mutable {
        const Selection& now = m_document.selection();
        const bool isOtherLevel = std::exchange(level, now.level) != now.level;
        const bool isOtherRoute = std::exchange(route, now.route) != now.route;
        if (isOtherLevel)
            m_routePen.discard();
        if (isOtherLevel || isOtherRoute || m_document.isRestoring())
            m_routeTool.deselectNode();
        if (!isOtherRoute || route < 0)
            return;
        // Its points show only with the Select tool. The pen may be in the middle of handing over to another.
        if (!m_select->isChecked() && m_tool != &m_routePen && !m_document.isRestoring())
            m_select->trigger();
        if (m_select->isChecked())
            showRouteHint();
    });
}

void LevelView::addOverlayToggles()
{
    const auto apply = [this](bool) {
        updateTool();
        m_canvas->update();
    };
    m_showRoutes = addToggle(m_menu, {tr("Show Routes"), {}, Qt::SHIFT | Qt::Key_W}, true, apply);
    m_jumpArc = addToggle(m_menu, {tr("Show Jump Arc"), "jump", Qt::Key_J}, true, apply);
    m_bar->addAction(m_jumpArc);

    const auto explain = [this] {
        Q_EMIT m_document.remarked(tr("The green arc is the jump of “%1”, with a run-up and the key held. J hides it.")
                                       .arg(toQt(jumpingHero(m_document.game(), m_document.selection()))));
    };
    connect(m_jumpArc, &QAction::triggered, this, [explain](bool isOn) {
        if (isOn)
            explain();
    });
    connect(m_canvas, &Canvas::pointerMoved, this, [this, explain, isExplained = false]() mutable {
        if (!isExplained && m_jumpArc->isVisible() && m_canvas->jumpArcs()) {
            isExplained = true;
            explain();
        }
    });
}

void LevelView::showRouteHint()
{
    Q_EMIT m_document.remarked(tr("Drag the route or its points. Double-click the line to add a point, or a point to "
                                  "round it. Del removes the chosen point, or else the route."));
}

bool LevelView::reshapeSelectedRoute(const QString& label, Reshape (*about)(Vec2))
{
    const Route* route = routeOf(m_document.game(), m_document.selection());
    if (!route)
        return false;
    m_document.edit(label, [reshape = about(route->path.bounds().center())](Game& game, Selection& selection) {
        reshapeRoute(game, selection, reshape);
    });
    return true;
}

bool LevelView::nudgeRoute(Vec2 offset)
{
    if (m_document.selection().route < 0)
        return false;
    if (!m_routeTool.nudgeNode(offset))
        m_document.edit(
            tr("Nudge", "verb: move a little"),
            [&](Game& game, Selection& selection) { reshapeRoute(game, selection, Reshape::move(offset)); }, "nudge");
    return true;
}

bool LevelView::removeRouteOrPoint()
{
    const Route* route = routeOf(m_document.game(), m_document.selection());
    if (!route)
        return false;
    if (route->path.corners().size() > 2 && m_routeTool.removeNode())
        return true;
    const std::string name = route->name;
    const auto hasIt = [&](const Shared<Level>& level) { return indexByName(level->routes, name) >= 0; };
    if (std::ranges::count_if(m_document.game().levels, hasIt) > 1 ||
        confirmDeleting(this, m_document.game(), RefKind::Route, {name}))
        m_document.edit(tr("Delete"), removeRoute);
    return true;
}

void LevelView::pasteCopiedRoute()
{
    std::optional<Route> route = pasteRoute(m_document);
    if (!route)
        return;
    m_select->trigger();
    route->path = transformedPath(route->path, Transform::translation(pasteOffset(route->path.bounds())));
    m_document.attempt(tr("Paste"),
                       [&](Game& game, Selection& selection) { return addRoute(game, selection, *route); });
}

} // namespace brickloop
