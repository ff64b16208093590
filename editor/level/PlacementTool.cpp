#include "editor/level/PlacementTool.h"

#include "editor/document/Painting.h"

namespace brickloop {

std::optional<Handles> PlacementTool::handles() const
{
    const std::vector<PlacementInLevel> all = selectedPlacements(m_document.game(), m_document.selection());
    if (all.empty())
        return std::nullopt;
    const TypeFrames frames(m_document.game());
    const Placement& first = *all.front().placement;
    if (all.size() == 1)
        return Handles(Transform::translation(all.front().origin) * first.transform(), frames.of(first.type),
                       first.position() + all.front().origin, m_canvas.zoom());
    const Rect bounds = frames.boundsOf(all);
    return Handles({}, bounds, bounds.center(), m_canvas.zoom());
}

void PlacementTool::select(const Ids& ids)
{
    m_document.select([&](Selection& selection) { selection.pickPlacements(ids); });
}

std::optional<int> PlacementTool::itemAt(Vec2 point) const
{
    const std::optional<PlacementInLevel> hit = m_canvas.frontmostAt(point);
    return hit ? std::optional(hit->placement->id) : std::nullopt;
}

void PlacementTool::addItemsIn(const Rect& area, Ids& ids) const
{
    // Shrunk, so that a marquee along grid lines does not take the neighbours that only touch it.
    // A box around the bricks must not take the paddle from every level.
    for (const PlacementInLevel& placed : m_canvas.reachable(area.grown(-0.01)))
        if (placed.layer == m_document.selection().layer || !m_document.level().layers[placed.layer].isShared)
            ids.push_back(placed.placement->id);
}

Vec2 PlacementTool::rounded(Vec2 offset, const Pointer& pointer) const
{
    return inStepsOf(offset, m_canvas.snapsFor(pointer) ? m_document.level().grid().size : Vec2{1, 1});
}

Vec2 PlacementTool::offsetOf(const Pointer& pointer) const
{
    return rounded(pointer.at - pointer.start, pointer);
}

Vec2 PlacementTool::snapped(Vec2 point, const Pointer& pointer) const
{
    const Vec2 origin = m_document.level().grid().origin;
    return origin + rounded(point - origin, pointer);
}

void PlacementTool::preview(const Reshape& reshape)
{
    m_document.preview([&](Game& game, Selection& selection) { reshapePlacements(game, selection, reshape); });
}

void PlacementTool::press(const Pointer& pointer)
{
    // The context menu's commands act on the chosen type.
    if (const auto hit = pointer.button == Qt::RightButton ? m_canvas.frontmostAt(pointer.at) : std::nullopt)
        m_document.select([&](Selection& selection) { selection.pickType(m_document.game(), hit->placement->type); });
    SelectTool::press(pointer);
}

void PlacementTool::doubleClick(const Pointer& pointer)
{
    press(pointer);
    if (m_gesture != Gesture::Move || pointer.withShift())
        return;
    m_pressedAgain.reset();
    selectSameType(m_canvas);
}

void selectSameType(LevelCanvas& canvas)
{
    Document& document = canvas.document();
    std::set<std::string> types;
    for (const PlacementInLevel& placed : selectedPlacements(document.game(), document.selection()))
        types.insert(placed.placement->type);
    if (types.empty())
        types.insert(document.selection().type());
    std::vector<int> ids;
    for (const PlacementInLevel& placed : canvas.reachable(Rect().grown(limits::magnitude)))
        if (types.contains(placed.placement->type))
            ids.push_back(placed.placement->id);
    document.select([&](Selection& selection) { selection.pickPlacements(ids); });
}

} // namespace brickloop
