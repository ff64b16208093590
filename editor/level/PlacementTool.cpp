#include "editor/level/PlacementTool.h"

#include "editor/document/Painting.h"
#include "editor/document/Translate.h"

#include <QPainter>

namespace brickloop {

std::optional<Handles> PlacementTool::handles() const
{
    const std::vector<Placed> all = selectedPlacements(m_document.game(), m_document.selection());
    if (all.empty())
        return std::nullopt;
    const Frames frames(m_document.game());
    const Placement& first = *all.front().placement;
    if (all.size() == 1)
        return Handles(Transform::translation(all.front().origin) * first.transform(), frames.of(first.type),
                       first.position() + all.front().origin, m_canvas.zoom());
    const Rect bounds = frames.boundsOf(all);
    return Handles({}, bounds, bounds.center(), m_canvas.zoom());
}

void PlacementTool::hover(const Pointer& pointer)
{
    const std::optional<Handles> shown = handles();
    m_canvas.setCursor(shown ? shown->cursorAt(pointer.at) : Qt::ArrowCursor);
}

void PlacementTool::press(const Pointer& pointer)
{
    m_handlesAtPress = handles();
    const bool isLeft = pointer.button == Qt::LeftButton;
    if (const auto grip = m_handlesAtPress && isLeft ? m_handlesAtPress->gripAt(pointer.at) : std::nullopt) {
        m_grip = *grip;
        m_gesture = Gesture::Grip;
        return;
    }
    const std::optional<Placed> hit = m_canvas.frontmostAt(pointer.at);
    m_pressed = hit ? hit->placement->id : 0;
    m_wasSelected = m_document.selection().holds(m_pressed);
    m_gesture = !isLeft ? Gesture::None : hit ? Gesture::Move : Gesture::Marquee;
    if (!hit)
        return;
    m_document.select([&](Selection& selection) {
        std::vector<int> ids = pointer.withShift() || m_wasSelected ? selection.placements : std::vector<int>();
        ids.push_back(m_pressed);
        if (!isLeft)
            selection.pickType(m_document.game(), hit->placement->type);
        selection.pickPlacements(ids);
    });
}

void PlacementTool::drag(const Pointer& pointer)
{
    if (!pointer.hasDragged || (m_gesture != Gesture::Move && m_gesture != Gesture::Grip))
        return;
    const Lattice grid = Lattice::gridOf(m_document.level());
    const Vec2 step = m_canvas.snapsFor(pointer) ? grid.size : Vec2{1, 1};
    const auto whole = [&](Vec2 offset) {
        return Vec2{std::round(offset.x / step.x) * step.x, std::round(offset.y / step.y) * step.y};
    };
    const Reshape reshape = m_gesture == Gesture::Move ? Reshape::move(whole(pointer.at - pointer.start))
                                                       : m_handlesAtPress->dragged(m_grip, pointer, [&](Vec2 point) {
                                                             return grid.origin + whole(point - grid.origin);
                                                         });
    m_document.preview([&](Game& game, Selection& selection) { reshapePlacements(game, selection, reshape); });
}

void PlacementTool::release(const Pointer& pointer)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    std::vector<int> ids = pointer.withShift() ? m_document.selection().placements : std::vector<int>();
    if (pointer.button == Qt::RightButton) {
        Q_EMIT m_canvas.menuAsked(m_canvas.mapToGlobal(m_canvas.toPixel(pointer.at).toPoint()));
        return;
    }
    if (gesture == Gesture::Marquee) {
        // Shrunk, so that a marquee along grid lines does not take the neighbours that only touch it.
        if (pointer.hasDragged)
            for (const Placed& placed :
                 m_canvas.reachable(Rect::at(pointer.start).united(Rect::at(pointer.at)).grown(-0.01)))
                ids.push_back(placed.placement->id);
    } else if (gesture == Gesture::Move && !pointer.hasDragged && m_wasSelected) {
        if (std::erase(ids, m_pressed) == 0)
            ids = {m_pressed};
    } else {
        m_document.commit(gesture == Gesture::Move    ? tr("Move")
                          : m_grip == Handles::Grip() ? tr("Rotate")
                                                      : tr("Resize"));
        return;
    }
    m_document.select([&](Selection& selection) { selection.pickPlacements(ids); });
}

void PlacementTool::doubleClick(const Pointer& pointer)
{
    press(pointer);
    if (m_gesture != Gesture::Move || pointer.withShift())
        return;
    m_wasSelected = false;
    selectSameType(m_canvas);
}

void PlacementTool::cancel()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
        m_document.cancel();
}

void PlacementTool::paint(QPainter& painter)
{
    if (const auto pointer = m_canvas.pointer(); m_gesture == Gesture::Marquee && pointer && pointer->hasDragged)
        paintMarquee(painter, QRectF(m_canvas.toPixel(pointer->start), m_canvas.toPixel(pointer->at)).normalized());
    else if (const std::optional<Handles> shown = handles())
        shown->paint(painter, m_canvas.toPixels());
}

void selectSameType(LevelCanvas& canvas)
{
    Document& document = canvas.document();
    std::set<std::string> types;
    for (const Placed& placed : selectedPlacements(document.game(), document.selection()))
        types.insert(placed.placement->type);
    if (types.empty())
        types.insert(document.selection().type());
    std::vector<int> ids;
    for (const Placed& placed : canvas.reachable(Rect().grown(limits::magnitude)))
        if (types.contains(placed.placement->type))
            ids.push_back(placed.placement->id);
    document.select([&](Selection& selection) { selection.pickPlacements(ids); });
}

} // namespace brickloop
