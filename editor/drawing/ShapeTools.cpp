#include "editor/drawing/ShapeTools.h"

#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"
#include "gamecore/paint/FigurePainter.h"

#include <QPainter>

namespace brickloop {

namespace {

/// Each new part differs from the one before, so that it shows on top of it.
Paint freshFill(const Drawing& drawing)
{
    constexpr std::array<Color, 5> colors{
        {{255, 184, 64}, {240, 86, 96}, {84, 168, 255}, {96, 214, 140}, {190, 130, 255}}};
    return Paint::solid(colors.at(drawing.parts.size() % colors.size()));
}

} // namespace

void BoxTool::drag(const Pointer& pointer)
{
    const Vec2 start = m_canvas.snapped(pointer.start, pointer);
    Vec2 size = m_canvas.snapped(pointer.at, pointer) - start;
    if (const double side = std::max(std::abs(size.x), std::abs(size.y)); pointer.withShift())
        size = {std::copysign(side, size.x), std::copysign(side, size.y)};
    const bool isText = m_kind == Part::Kind::Text;
    const Rect box = pointer.hasDragged ? Rect::at(start).united(Rect::at(start + size))
                                        : Rect::around(start, isText ? Vec2{80, 20} : Vec2{16, 16});
    if (pointer.button != Qt::LeftButton)
        return;
    m_document.preview([&](Game& game, Selection& selection) {
        addParts(game, selection,
                 {.parts = {{.name = isText                          ? "Text"
                                     : m_kind == Part::Kind::Ellipse ? "Ellipse"
                                                                     : "Rectangle",
                             .kind = m_kind,
                             .x = tidy(box.center().x),
                             .y = tidy(box.center().y),
                             .width = tidy(std::max(0.5, box.width())),
                             .height = tidy(std::max(0.5, box.height())),
                             .fill = isText ? Paint::solid({}) : freshFill(*drawingOf(game, selection)),
                             .text = isText ? "Text" : "",
                             .fontSize =
                                 isText ? std::clamp(std::round(box.height() * 0.8), 1.0, 1000.0) : Part().fontSize}}});
    });
}

void BoxTool::release(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return;
    drag(pointer);
    m_document.commit(tr("Add part"));
    Q_EMIT m_canvas.partAdded();
    if (m_kind == Part::Kind::Text)
        Q_EMIT m_document.revealed({.field = "text"});
}

std::vector<Path::Segment> PenTool::segmentsThrough(const std::vector<Node>& nodes, bool isClosed, Vec2 origin)
{
    using Kind = Path::Segment::Kind;
    std::vector<Path::Segment> segments{{Kind::Move, nodes.front().place - origin}};
    for (std::size_t index = 1; index < nodes.size() + (isClosed ? 1 : 0); ++index) {
        const Node& from = nodes[index - 1];
        const Node& to = nodes[index % nodes.size()];
        if (from.bend != Vec2() || to.bend != Vec2())
            segments.push_back(
                {Kind::Cubic, to.place - origin, {from.place + from.bend - origin, to.place - to.bend - origin}});
        else if (index < nodes.size())
            segments.push_back({Kind::Line, to.place - origin});
    }
    if (isClosed)
        segments.push_back({Kind::Close});
    return segments;
}

void PenTool::press(const Pointer& pointer)
{
    const bool isOnFirst = m_nodes.size() > 1 && (m_nodes.front().place - pointer.at).length() * m_canvas.zoom() < 7;
    if (isOnFirst || pointer.button == Qt::RightButton) {
        finish(isOnFirst);
        Q_EMIT m_canvas.partAdded();
    } else {
        m_nodes.push_back({m_canvas.snapped(pointer.at, pointer)});
    }
}

void PenTool::drag(const Pointer& pointer)
{
    if (m_nodes.empty() || !pointer.hasDragged)
        return;
    if (m_curves)
        m_nodes.back().bend = m_canvas.snapped(pointer.at, pointer) - m_nodes.back().place;
    else
        m_nodes.back().place = m_canvas.snapped(pointer.at, pointer);
}

void PenTool::doubleClick(const Pointer& pointer)
{
    if (m_nodes.size() < 2)
        press(pointer);
    else
        takeKey(Qt::Key_Return);
}

bool PenTool::takeKey(int key)
{
    if (m_nodes.empty())
        return false;
    if (key == Qt::Key_Backspace) {
        m_nodes.pop_back();
    } else if (key == Qt::Key_Escape) {
        m_nodes.clear();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(false);
        Q_EMIT m_canvas.partAdded();
    }
    return true;
}

void PenTool::finish(bool isClosed)
{
    const std::vector<Node> nodes = std::exchange(m_nodes, {});
    if (nodes.size() < 2)
        return;
    isClosed = isClosed || (!m_curves && nodes.size() > 2);
    Rect bounds = Rect::at(nodes.front().place);
    for (const Node& node : nodes)
        bounds = bounds.united(Rect::at(node.place));
    const Paint color = freshFill(*m_document.drawing());
    const Part part{.name = m_curves ? "Path" : "Polygon",
                    .kind = Part::Kind::Path,
                    .x = tidy(bounds.center().x),
                    .y = tidy(bounds.center().y),
                    .fill = isClosed ? color : Paint(),
                    .stroke = isClosed ? Paint() : color,
                    .strokeWidth = isClosed ? 1.0 : 2.0,
                    .path = Path::parse(pathText(segmentsThrough(nodes, isClosed, bounds.center()))).value_or(Path())};
    m_document.edit(tr("Add part"),
                    [&](Game& game, Selection& selection) { addParts(game, selection, {.parts = {part}}); });
}

void PenTool::paint(QPainter& painter)
{
    if (m_nodes.empty())
        return;
    std::vector<Node> nodes = m_nodes;
    if (const std::optional<Pointer> pointer = m_canvas.pointer(); pointer && pointer->button == Qt::NoButton)
        nodes.push_back({m_canvas.snapped(pointer->at, *pointer)});
    painter.setPen(QPen(QColor(selectionColor), 1.5));
    painter.drawPath(
        m_canvas.toPixels().map(toQt(Path::parse(pathText(segmentsThrough(nodes, false, {}))).value_or(Path()))));
    painter.drawLine(m_canvas.toPixel(m_nodes.back().place - m_nodes.back().bend),
                     m_canvas.toPixel(m_nodes.back().place + m_nodes.back().bend));
    for (const Node& node : m_nodes)
        paintGrip(painter, m_canvas.toPixel(node.place));
}

} // namespace brickloop
