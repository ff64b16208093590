#include "editor/widgets/NodeTool.h"

#include "editor/document/PartEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"
#include "gamecore/paint/FigurePainter.h"

#include <QPainter>

namespace brickloop {

namespace {

using Segments = std::vector<Path::Segment>;
using SegmentKind = Path::Segment::Kind;

bool isDrawn(const Segments& segments, int index)
{
    return index >= 0 && index < std::ssize(segments) &&
           (segments[index].kind == SegmentKind::Line || segments[index].kind == SegmentKind::Cubic);
}

/// The segments that end at a node and that leave it, either of which may be no drawn one. A closed subpath has
/// its first node twice, and `first` is then the move to it.
struct Joint {
    Joint(const Segments& segments, int node) : first(node), in(node), out(node + 1)
    {
        int start = node;
        int last = node;
        while (start > 0 && segments[start].kind != SegmentKind::Move)
            --start;
        while (isDrawn(segments, last + 1))
            ++last;
        if (last + 1 < std::ssize(segments) && segments[last + 1].kind == SegmentKind::Close &&
            (node == start || node == last)) {
            first = start;
            in = last;
            out = start + 1;
        }
    }

    int first;
    int in;
    int out;
};

void makeCubic(Segments& segments, int index)
{
    if (isDrawn(segments, index) && segments[index].kind == SegmentKind::Line)
        segments[index] = {SegmentKind::Cubic, segments[index].end, {segments[index - 1].end, segments[index].end}};
}

void toggleCurve(Segments& segments, int node)
{
    const Joint joint(segments, node);
    const Vec2 place = segments[node].end;
    const bool hasIn = isDrawn(segments, joint.in);
    const bool hasOut = isDrawn(segments, joint.out);
    makeCubic(segments, joint.in);
    makeCubic(segments, joint.out);
    const bool isCorner =
        (!hasIn || segments[joint.in].controls[1] == place) && (!hasOut || segments[joint.out].controls[0] == place);
    const Vec2 bend =
        isCorner ? ((hasOut ? segments[joint.out].end : place) - (hasIn ? segments[joint.in - 1].end : place)) / 4
                 : Vec2();
    if (hasIn)
        segments[joint.in].controls[1] = place - bend;
    if (hasOut)
        segments[joint.out].controls[0] = place + bend;
}

/// The two halves of a segment that is cut at a fraction of its way.
std::array<Path::Segment, 2> cutSegment(Vec2 start, const Path::Segment& whole, double at)
{
    if (whole.kind == SegmentKind::Line)
        return {{{SegmentKind::Line, blend(start, whole.end, at)}, whole}};
    const Vec2 first = blend(start, whole.controls[0], at);
    const Vec2 middle = blend(whole.controls[0], whole.controls[1], at);
    const Vec2 last = blend(whole.controls[1], whole.end, at);
    const Vec2 before = blend(first, middle, at);
    const Vec2 after = blend(middle, last, at);
    return {{{SegmentKind::Cubic, blend(before, after, at), {first, before}},
             {SegmentKind::Cubic, whole.end, {after, last}}}};
}

} // namespace

NodeTool::Outline NodeTool::outline() const
{
    const auto [path, toScene] = edited();
    Outline result{{}, toScene};
    Vec2 start;
    for (const Path::Segment& segment : path.segments()) {
        const bool followsClose = !result.segments.empty() && result.segments.back().kind == SegmentKind::Close;
        if (segment.kind == SegmentKind::Move)
            start = segment.end;
        else if (followsClose)
            result.segments.push_back({SegmentKind::Move, start});
        if (segment.kind == SegmentKind::Close && !result.segments.empty() && result.segments.back().end != start)
            result.segments.push_back({SegmentKind::Line, start});
        result.segments.push_back(segment);
    }
    return result;
}

std::optional<NodeTool::Point> NodeTool::pointAt(const Outline& shown, Vec2 place) const
{
    for (const int control : {-1, 0, 1}) {
        for (int index = 0; index < std::ssize(shown.segments); ++index) {
            const Path::Segment& segment = shown.segments[index];
            const bool exists = control < 0 ? segment.kind != SegmentKind::Close : segment.kind == SegmentKind::Cubic;
            if (exists &&
                (shown.toScene.map(control < 0 ? segment.end : segment.controls.at(control)) - place).length() *
                        m_view.zoom() <
                    7)
                return Point{index, control};
        }
    }
    return std::nullopt;
}

void NodeTool::preview(std::vector<Path::Segment> segments)
{
    for (int index = static_cast<int>(segments.size()) - 1; index > 0; --index) {
        Path::Segment& segment = segments[index];
        if (segment.kind == SegmentKind::Cubic && segment.controls[0] == segments[index - 1].end &&
            segment.controls[1] == segment.end)
            segment.kind = SegmentKind::Line;
        if (segment.kind == SegmentKind::Line && index + 1 < std::ssize(segments) &&
            segments[index + 1].kind == SegmentKind::Close &&
            segments[Joint(segments, index).first].end == segment.end) {
            eraseAt(segments, index);
            --index;
        }
    }
    if (const Result<Path> path = Path::parse(pathText(segments)))
        previewPath(*path);
}

void NodeTool::press(const Pointer& pointer)
{
    m_atPress = outline();
    m_selected = pointAt(m_atPress, pointer.at);
}

void NodeTool::drag(const Pointer& pointer)
{
    const std::optional<Transform> toLocal = m_atPress.toScene.inverse();
    if (!m_selected || !pointer.hasDragged || !toLocal)
        return;
    const Path::Segment& segment = m_atPress.segments[m_selected->segment];
    const Vec2 from =
        m_atPress.toScene.map(m_selected->control < 0 ? segment.end : segment.controls.at(m_selected->control));
    moveSelected(m_atPress.segments, toLocal->mapVector(offsetOf(from, pointer)), pointer.withShift());
}

bool NodeTool::nudgeNode(Vec2 offset)
{
    const Outline shown = outline();
    const std::optional<Transform> toLocal = shown.toScene.inverse();
    if (!m_selected || m_selected->segment >= std::ssize(shown.segments) || !toLocal)
        return false;
    moveSelected(shown.segments, toLocal->mapVector(offset), false);
    m_document.commit(tr("Nudge", "verb: move a little"), "nudge");
    return true;
}

void NodeTool::moveSelected(std::vector<Path::Segment> segments, Vec2 offset, bool breaksSmoothness)
{
    const int node = m_selected->segment - (m_selected->control == 0 ? 1 : 0);
    const Joint joint(segments, node);
    const Vec2 place = segments[node].end;
    Vec2 unused = place;
    Vec2& before = isDrawn(segments, joint.in) && segments[joint.in].kind == SegmentKind::Cubic
                       ? segments[joint.in].controls[1]
                       : unused;
    Vec2& after = isDrawn(segments, joint.out) && segments[joint.out].kind == SegmentKind::Cubic
                      ? segments[joint.out].controls[0]
                      : unused;
    if (m_selected->control < 0) {
        segments[joint.first].end = segments[joint.in].end = place + offset;
        before += offset;
        after += offset;
    } else {
        Vec2& dragged = m_selected->control == 0 ? after : before;
        Vec2& opposite = m_selected->control == 0 ? before : after;
        const bool staysSmooth = !breaksSmoothness && (dragged - place).unit().dot((opposite - place).unit()) < -0.999;
        dragged += offset;
        if (staysSmooth)
            opposite = place - (dragged - place).unit() * (opposite - place).length();
    }
    preview(segments);
}

void NodeTool::release(const Pointer&)
{
    m_document.commit(m_label);
}

void NodeTool::doubleClick(const Pointer& pointer)
{
    press(pointer);
    Segments segments = m_atPress.segments;
    const std::optional<Point> hit = std::exchange(m_selected, std::nullopt);
    if (hit && hit->control < 0) {
        toggleCurve(segments, hit->segment);
        preview(segments);
        return;
    }
    std::tuple<double, int, double> nearest{10, -1, 0};
    const auto pixelsBetween = [&](Vec2 point, Vec2 inScene) {
        return (m_atPress.toScene.map(point) - inScene).length() * m_view.zoom();
    };
    for (int index = 1; index < std::ssize(segments); ++index) {
        const Vec2 start = segments[index - 1].end;
        // Closer together than the pointer's reach, also on a long side.
        const int samples = static_cast<int>(
            std::clamp(pixelsBetween(start, m_atPress.toScene.map(segments[index].end)) / 8, 64.0, 4096.0));
        for (int sample = 1; sample < samples && isDrawn(segments, index); ++sample) {
            const double share = 1.0 * sample / samples;
            nearest = std::min(
                nearest, {pixelsBetween(cutSegment(start, segments[index], share)[0].end, pointer.at), index, share});
        }
    }
    const auto [distance, index, fraction] = nearest;
    if (index < 0 || outline().segments.size() != segments.size())
        return;
    const auto halves = cutSegment(segments[index - 1].end, segments[index], fraction);
    segments[index] = halves[0];
    insertAfter(segments, index, halves[1]);
    preview(segments);
}

bool NodeTool::removeNode()
{
    Segments segments = outline().segments;
    const std::optional<Point> node = std::exchange(m_selected, std::nullopt);
    if (!node || node->control >= 0 || node->segment >= std::ssize(segments) || segments.size() < 3)
        return false;
    const Joint joint(segments, node->segment);
    if (segments[joint.first].kind == SegmentKind::Move && isDrawn(segments, joint.out)) {
        segments[joint.first].end = segments[joint.in].end = segments[joint.out].end;
        eraseAt(segments, joint.out);
    } else {
        eraseAt(segments, node->segment);
    }
    preview(segments);
    m_document.commit(tr("Delete node"));
    return true;
}

void NodeTool::cancel()
{
    m_selected.reset();
    m_document.cancel();
}

void NodeTool::paint(QPainter& painter)
{
    const Outline shown = outline();
    const auto pixel = [&](Vec2 point) { return m_view.toPixel(shown.toScene.map(point)); };
    painter.setPen(QPen(QColor(selectionColor), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(
        (toQt(shown.toScene) * m_view.toPixels()).map(toQt(Path::parse(pathText(shown.segments)).value_or(Path()))));
    for (int index = 1; index < std::ssize(shown.segments); ++index) {
        for (int control = 0; control < 2 && shown.segments[index].kind == SegmentKind::Cubic; ++control) {
            painter.drawLine(pixel(shown.segments[index - 1 + control].end),
                             pixel(shown.segments[index].controls.at(control)));
            paintGrip(painter, pixel(shown.segments[index].controls.at(control)), true);
        }
    }
    for (int index = static_cast<int>(shown.segments.size()) - 1; index >= 0; --index)
        if (shown.segments[index].kind != SegmentKind::Close)
            paintGrip(painter, pixel(shown.segments[index].end), false,
                      m_selected && m_selected->segment == index && m_selected->control < 0);
}

} // namespace brickloop
