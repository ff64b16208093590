#include "editor/drawing/PartTool.h"

#include "editor/document/KeyEdits.h"
#include "editor/document/Translate.h"

#include <QPainter>

namespace brickloop {

namespace {

/// More motion paths than this would hide the drawing.
constexpr std::size_t mostMotionPaths = 12;

Transform drawingTransform(const std::vector<Part>& parts, const Part& part)
{
    return parentTransform(parts, part.name) * part.transform();
}

Vec2 originInDrawing(const std::vector<Part>& parts, const Part& part)
{
    return drawingTransform(parts, part).map({part.originX, part.originY});
}

void paintSelectedParts(QPainter& painter, const DrawingCanvas& canvas)
{
    const std::vector<Part> parts = canvas.posed();
    for (const std::string& name : canvas.document().selection().parts) {
        const Part& part = *findPart(parts, name);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(selectionColor), 1));
        painter.drawPolygon(
            (toQt(drawingTransform(parts, part)) * canvas.toPixels()).map(QPolygonF(toQt(extentOf(part)))));
        const QPointF origin = canvas.toPixel(originInDrawing(parts, part));
        painter.drawEllipse(origin, 3, 3);
        painter.drawLine(origin - QPointF(6, 0), origin + QPointF(6, 0));
        painter.drawLine(origin - QPointF(0, 6), origin + QPointF(0, 6));
    }
}

} // namespace

std::optional<Handles> PartTool::handles() const
{
    const std::vector<Part> parts = m_canvas.posed();
    std::optional<Rect> bounds;
    for (const std::string& name : m_document.selection().parts) {
        const Part& part = *findPart(parts, name);
        if (m_document.selection().parts.size() == 1)
            return Handles(drawingTransform(parts, part), extentOf(part), originInDrawing(parts, part),
                           m_canvas.zoom());
        const Rect own = drawingTransform(parts, part).mapBounds(extentOf(part));
        bounds = own.united(bounds.value_or(own));
    }
    return bounds ? std::optional(Handles({}, *bounds, bounds->center(), m_canvas.zoom())) : std::nullopt;
}

Vec2 PartTool::placeAt(const std::string& part, double time) const
{
    Transform transform;
    Vec2 origin;
    for (const Part* each : lineage(m_document.drawing()->parts, part)) {
        Part moved = *each;
        for (const Track& track : m_document.storyboard()->tracks)
            if (const auto* property = track.part == moved.name ? findField<Part>(track.property) : nullptr)
                track.pose(moved, *property, time);
        transform = transform * moved.transform();
        origin = {moved.originX, moved.originY};
    }
    return transform.map(origin);
}

std::vector<PartTool::Waypoint> PartTool::waypoints() const
{
    std::vector<Waypoint> points;
    const Storyboard* storyboard = m_document.storyboard();
    if (!storyboard || m_document.selection().parts.size() > mostMotionPaths)
        return points;
    for (const std::string& part : m_document.selection().parts) {
        std::set<double> times;
        for (const Track& track : storyboard->tracks)
            if (track.part == part && (track.property == "x" || track.property == "y"))
                for (const Keyframe& key : track.keys)
                    times.insert(passTimeOf(track, key.time));
        for (const double time : times)
            points.push_back({part, time, placeAt(part, time)});
    }
    return points;
}

std::string PartTool::pickedFor(const std::string& hit) const
{
    const std::vector<Part>& parts = m_document.drawing()->parts;
    for (const Part* outer : lineage(parts, hit))
        if (std::ranges::none_of(m_document.selection().parts,
                                 [&](const std::string& name) { return findPart(outer->children, name) != nullptr; }))
            return outer->name;
    return hit;
}

void PartTool::hover(const Pointer& pointer)
{
    const std::optional<Handles> shown = handles();
    m_canvas.setCursor(shown ? shown->cursorAt(pointer.at) : Qt::ArrowCursor);
}

void PartTool::press(const Pointer& pointer)
{
    const bool isLeft = pointer.button == Qt::LeftButton;
    for (const Waypoint& point : waypoints()) {
        if (isLeft && (point.place - pointer.at).length() * m_canvas.zoom() < 6 &&
            std::abs(point.time - m_document.view().playhead) > 0.001) {
            m_waypoint = point;
            m_gesture = Gesture::Waypoint;
            return;
        }
    }
    m_handlesAtPress = handles();
    if (const auto grip = m_handlesAtPress && isLeft ? m_handlesAtPress->gripAt(pointer.at) : std::nullopt) {
        m_grip = *grip;
        m_gesture = Gesture::Grip;
        return;
    }
    m_pressed = pickedFor(m_canvas.partAt(pointer.at));
    m_wasSelected = contains(m_document.selection().parts, m_pressed);
    m_gesture = !isLeft ? Gesture::None : m_pressed.empty() ? Gesture::Marquee : Gesture::Move;
    Names names = pointer.withShift() || m_wasSelected ? m_document.selection().parts : Names();
    if (!m_wasSelected)
        names.push_back(m_pressed);
    if (!m_pressed.empty())
        m_document.select([&](Selection& selection) { selection.pickParts(names); });
}

void PartTool::drag(const Pointer& pointer)
{
    if (!pointer.hasDragged || m_gesture == Gesture::None || m_gesture == Gesture::Marquee)
        return;
    Vec2 offset = m_canvas.snapped(pointer.at - pointer.start, pointer);
    if (pointer.withShift())
        (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
    const Reshape reshape =
        m_gesture == Gesture::Grip
            ? m_handlesAtPress->dragged(m_grip, pointer, [&](Vec2 point) { return m_canvas.snapped(point, pointer); })
            : Reshape::move(offset);
    m_document.preview([&](Game& game, Selection& selection) {
        if (m_gesture != Gesture::Waypoint) {
            reshapeParts(game, selection, m_document.view(), reshape);
            return;
        }
        const Names selected = std::exchange(selection.parts, {m_waypoint.part});
        reshapeParts(game, selection, {.playhead = m_waypoint.time, .isRecording = true}, reshape);
        selection.parts = selected;
    });
}

void PartTool::release(const Pointer& pointer)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    Names names = pointer.withShift() ? m_document.selection().parts : Names();
    if (pointer.button == Qt::RightButton) {
        Q_EMIT m_canvas.menuAsked(m_canvas.mapToGlobal(m_canvas.toPixel(pointer.at).toPoint()));
        return;
    }
    if (gesture == Gesture::Marquee) {
        for (const Part& part : m_canvas.posed())
            if (pointer.hasDragged && !contains(names, part.name) &&
                part.transform().mapBounds(extentOf(part)).meets(Rect::at(pointer.start).united(Rect::at(pointer.at))))
                names.push_back(part.name);
    } else if (gesture == Gesture::Move && !pointer.hasDragged && m_wasSelected) {
        if (std::erase(names, m_pressed) == 0)
            names = {m_pressed};
    } else {
        if (gesture == Gesture::Waypoint && !pointer.hasDragged)
            m_document.changeView([&](ViewState& view) { view.playhead = m_waypoint.time; });
        m_document.commit(gesture != Gesture::Grip    ? tr("Move part")
                          : m_grip == Handles::Grip() ? tr("Rotate part")
                                                      : tr("Resize part"));
        return;
    }
    m_document.select([&](Selection& selection) { selection.pickParts(names); });
}

void PartTool::doubleClick(const Pointer& pointer)
{
    const std::string hit = m_canvas.partAt(pointer.at);
    const std::vector<const Part*> line = lineage(m_document.drawing()->parts, hit);
    const auto picked = std::ranges::find(line, pickedFor(hit), &Part::name);
    if (picked == line.end() || pointer.withShift() || !contains(m_document.selection().parts, (*picked)->name))
        press(pointer);
    else if (picked + 1 != line.end())
        m_document.select([&](Selection& selection) { selection.pickParts({(*(picked + 1))->name}); });
    else if ((*picked)->kind == Part::Kind::Path)
        Q_EMIT m_canvas.nodesAsked();
    else if ((*picked)->kind == Part::Kind::Text)
        Q_EMIT m_document.revealed({.field = "text"});
}

void PartTool::cancel()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
        m_document.cancel();
}

void PartTool::paintMotionPaths(QPainter& painter) const
{
    constexpr int samples = 48;
    const QColor amber(242, 179, 61);
    const std::vector<Waypoint> points = waypoints();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Waypoint& point = points[index];
        painter.setPen(QPen(amber, 1.3, Qt::DotLine));
        if (index + 1 == points.size() || points[index + 1].part != point.part) {
            QPolygonF path;
            for (int sample = 0; sample <= samples; ++sample)
                path.append(m_canvas.toPixel(placeAt(point.part, point.time * sample / samples)));
            painter.drawPolyline(path);
        }
        painter.setPen(Qt::black);
        painter.setBrush(amber);
        painter.drawEllipse(m_canvas.toPixel(point.place), 4, 4);
    }
}

void PartTool::paint(QPainter& painter)
{
    paintSelectedParts(painter, m_canvas);
    paintMotionPaths(painter);
    if (const auto pointer = m_canvas.pointer(); m_gesture == Gesture::Marquee && pointer && pointer->hasDragged)
        paintMarquee(painter, QRectF(m_canvas.toPixel(pointer->start), m_canvas.toPixel(pointer->at)).normalized());
    else if (const std::optional<Handles> shown = handles())
        shown->paint(painter, m_canvas.toPixels());
}

void OriginTool::press(const Pointer& pointer)
{
    if (m_document.selection().parts.empty())
        m_document.select([&](Selection& selection) { selection.pickParts({m_canvas.partAt(pointer.at)}); });
    drag(pointer);
}

void OriginTool::drag(const Pointer& pointer)
{
    m_document.preview([&](Game& game, Selection& selection) {
        for (const std::string& part : Names(selection.parts))
            movePartOrigin(game, selection, m_document.view(), part, m_canvas.snapped(pointer.at, pointer));
    });
}

void OriginTool::release(const Pointer&)
{
    m_document.commit(tr("Move origin"));
}

void OriginTool::paint(QPainter& painter)
{
    paintSelectedParts(painter, m_canvas);
}

} // namespace brickloop
