#include "editor/drawing/PartTool.h"

#include "editor/document/KeyEdits.h"
#include "editor/document/PixelTarget.h"
#include "editor/document/Translate.h"

#include <QPainter>

namespace brickloop {

namespace {

/// More motion paths than this would hide the drawing.
constexpr std::size_t mostMotionPaths = 12;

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
    for (const Part* each : partAndAncestors(m_document.drawing()->parts, part)) {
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
    for (const Part* outer : partAndAncestors(parts, hit))
        if (std::ranges::none_of(m_document.selection().parts,
                                 [&](const std::string& name) { return findPart(outer->children, name) != nullptr; }))
            return outer->name;
    return hit;
}

void PartTool::select(const Ids& ids)
{
    m_document.select([&](Selection& selection) { selection.pickParts(ids); });
}

std::optional<std::string> PartTool::itemAt(Vec2 point) const
{
    const std::string hit = pickedFor(m_canvas.partAt(point));
    return hit.empty() ? std::nullopt : std::optional(hit);
}

void PartTool::addItemsIn(const Rect& area, Ids& ids) const
{
    for (const Part& part : m_canvas.posed())
        if (!contains(ids, part.name) && part.transform().mapBounds(extentOf(part)).meets(area))
            ids.push_back(part.name);
}

Vec2 PartTool::offsetOf(const Pointer& pointer) const
{
    Vec2 offset = snapped(pointer.at - pointer.start, pointer);
    if (pointer.withShift())
        (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
    return offset;
}

void PartTool::preview(const Reshape& reshape)
{
    m_document.preview([&](Game& game, Selection& selection) {
        if (!m_waypoint) {
            reshapeParts(game, selection, m_document.view(), reshape);
            return;
        }
        const Names parts = std::exchange(selection.parts, {m_waypoint->part});
        reshapeParts(game, selection, {.playhead = m_waypoint->time, .isRecording = true}, reshape);
        selection.parts = parts;
    });
}

void PartTool::press(const Pointer& pointer)
{
    m_waypoint.reset();
    for (const Waypoint& point : waypoints()) {
        if (pointer.button == Qt::LeftButton && (point.place - pointer.at).length() * m_canvas.zoom() < 6 &&
            std::abs(point.time - m_document.view().playhead) > 0.001) {
            m_waypoint = point;
            m_gesture = Gesture::Move;
            m_pressedAgain.reset();
            return;
        }
    }
    SelectTool::press(pointer);
}

void PartTool::release(const Pointer& pointer)
{
    if (m_waypoint && !pointer.hasDragged)
        m_document.changeView([&](ViewState& view) { view.playhead = m_waypoint->time; });
    SelectTool::release(pointer);
}

void PartTool::doubleClick(const Pointer& pointer)
{
    m_waypoint.reset();
    const std::string hit = m_canvas.partAt(pointer.at);
    const std::vector<const Part*> line = partAndAncestors(m_document.drawing()->parts, hit);
    const auto picked = std::ranges::find(line, pickedFor(hit), &Part::name);
    if (picked == line.end() || pointer.withShift() || !contains(m_document.selection().parts, (*picked)->name))
        press(pointer);
    else if (picked + 1 != line.end())
        m_document.select([&](Selection& selection) { selection.pickParts({(*(picked + 1))->name}); });
    else if ((*picked)->kind == Part::Kind::Path)
        Q_EMIT m_canvas.nodesAsked();
    else if ((*picked)->kind == Part::Kind::Text)
        Q_EMIT m_document.revealed({.field = "text"});
    else if ((*picked)->kind == Part::Kind::Image)
        askForPixelEditor(m_document);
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
    SelectTool::paint(painter);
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
