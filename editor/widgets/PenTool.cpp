#include "editor/widgets/PenTool.h"

#include "editor/document/PartEdits.h"
#include "editor/widgets/Handles.h"
#include "gamecore/paint/FigurePainter.h"

#include <QPainter>

namespace brickloop {

Path PenTool::pathThrough(const std::vector<Node>& nodes, bool isClosed, Vec2 origin)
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
    return Path::parse(pathText(segments)).value_or(Path());
}

void PenTool::press(const Pointer& pointer)
{
    const bool isOnFirst = m_nodes.size() > 1 && ((m_nodes.front().place - pointer.at).length() * m_view.zoom() < 7 ||
                                                  m_nodes.front().place == snapped(pointer));
    if (isOnFirst || pointer.button == Qt::RightButton) {
        finish(isOnFirst);
        ended();
    } else if (m_nodes.empty() || m_nodes.back().place != snapped(pointer)) {
        m_nodes.push_back({snapped(pointer)});
    }
}

void PenTool::drag(const Pointer& pointer)
{
    if (m_nodes.empty() || !pointer.hasDragged)
        return;
    if (m_curves)
        m_nodes.back().bend = snapped(pointer) - m_nodes.back().place;
    else
        m_nodes.back().place = snapped(pointer);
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
        discard();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(false);
        ended();
    }
    return true;
}

void PenTool::finish(bool isClosed)
{
    const std::vector<Node> nodes = std::exchange(m_nodes, {});
    if (nodes.size() < 2)
        return;
    add(nodes, isClosed || (!m_curves && nodes.size() > 2));
}

void PenTool::paint(QPainter& painter)
{
    if (m_nodes.empty())
        return;
    std::vector<Node> nodes = m_nodes;
    if (const std::optional<Pointer> pointer = m_view.pointer(); pointer && pointer->button == Qt::NoButton)
        nodes.push_back({snapped(*pointer)});
    painter.setPen(QPen(QColor(selectionColor), 1.5));
    painter.drawPath(m_view.toPixels().map(toQt(pathThrough(nodes, false))));
    painter.drawLine(m_view.toPixel(m_nodes.back().place - m_nodes.back().bend),
                     m_view.toPixel(m_nodes.back().place + m_nodes.back().bend));
    for (const Node& node : m_nodes)
        paintGrip(painter, m_view.toPixel(node.place));
}

} // namespace brickloop
