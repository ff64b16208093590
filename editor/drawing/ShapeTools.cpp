#include "editor/drawing/ShapeTools.h"

#include "editor/document/Translate.h"

namespace brickloop {

namespace {

/// Colours take turns, so that a new part stands out from the one before.
Paint fillForNewPart(const Drawing& drawing)
{
    constexpr std::array<Color, 5> colors{
        {{255, 184, 64}, {240, 86, 96}, {84, 168, 255}, {96, 214, 140}, {190, 130, 255}}};
    return Paint::solid(colors.at(drawing.parts.size() % colors.size()));
}

/// With enough going on to show at once what its settings do.
Part newEmitter(const Rect& box, bool hasArea)
{
    return {.name = "Emitter",
            .kind = Part::Kind::Emitter,
            .x = roundToThousandths(box.center().x),
            .y = roundToThousandths(box.center().y),
            .width = roundToThousandths(std::max(0.5, box.width())),
            .height = roundToThousandths(std::max(0.5, box.height())),
            .emitter = Emitter{.particle = Emitter::Look::Disc,
                               .burst = 20,
                               .rate = 40,
                               .shape = hasArea ? Emitter::Area::Box : Emitter::Area::Point,
                               .speed = 50,
                               .life = 0.7,
                               .size = 5,
                               .sizeCurve = {{{0, 1}, {1, 0.2}}},
                               .opacityCurve = {{{0.6, 1}, {1, 0}}},
                               .colors = {{{0, {255, 240, 170}}, {0.4, {255, 170, 40}}, {1, {235, 60, 30}}}}}};
}

} // namespace

void BoxTool::drag(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return;
    const Vec2 start = m_canvas.snapped(pointer.start, pointer);
    Vec2 size = m_canvas.snapped(pointer.at, pointer) - start;
    if (const double side = std::max(std::abs(size.x), std::abs(size.y)); pointer.withShift())
        size = {std::copysign(side, size.x), std::copysign(side, size.y)};
    const bool isText = m_kind == Part::Kind::Text;
    const Rect box = pointer.hasDragged ? Rect::at(start).united(Rect::at(start + size))
                                        : Rect::around(start, isText ? Vec2{80, 20} : Vec2{16, 16});
    m_document.preview([&](Game& game, Selection& selection) {
        if (m_kind == Part::Kind::Emitter) {
            addParts(game, selection, {.parts = {newEmitter(box, pointer.hasDragged)}});
            return;
        }
        addParts(game, selection,
                 {.parts = {{.name = isText                          ? "Text"
                                     : m_kind == Part::Kind::Ellipse ? "Ellipse"
                                                                     : "Rectangle",
                             .kind = m_kind,
                             .x = roundToThousandths(box.center().x),
                             .y = roundToThousandths(box.center().y),
                             .width = roundToThousandths(std::max(0.5, box.width())),
                             .height = roundToThousandths(std::max(0.5, box.height())),
                             .fill = isText ? Paint::solid({}) : fillForNewPart(*drawingOf(game, selection)),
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

void PartPen::add(const std::vector<Node>& nodes, bool isClosed)
{
    Rect bounds = Rect::at(nodes.front().place);
    for (const Node& node : nodes)
        bounds = bounds.united(Rect::at(node.place));
    const Paint color = fillForNewPart(*m_canvas.document().drawing());
    const Part part{.name = curves() ? "Path" : "Polygon",
                    .kind = Part::Kind::Path,
                    .x = roundToThousandths(bounds.center().x),
                    .y = roundToThousandths(bounds.center().y),
                    .fill = isClosed ? color : Paint(),
                    .stroke = isClosed ? Paint() : color,
                    .strokeWidth = isClosed ? 1.0 : 2.0,
                    .path = pathThrough(nodes, isClosed, bounds.center())};
    m_canvas.document().edit(tr("Add part"),
                             [&](Game& game, Selection& selection) { addParts(game, selection, {.parts = {part}}); });
}

PartNodeTool::PartNodeTool(DrawingCanvas& canvas)
    : NodeTool(canvas, canvas.document(), tr("Edit path")), m_canvas(canvas)
{
}

NodeTool::Edited PartNodeTool::edited() const
{
    const std::vector<Part> parts = m_canvas.posed();
    const Part* part =
        m_document.selection().parts.size() == 1 ? findPart(parts, m_document.selection().parts.front()) : nullptr;
    if (!part || part->kind != Part::Kind::Path)
        return {};
    return {part->path, drawingTransform(parts, *part)};
}

void PartNodeTool::previewPath(const Path& path)
{
    m_document.preview([&](Game& game, Selection& selection) {
        setPartValue(game, selection, m_document.view(), selection.parts.front(), *findField<Part>("path"),
                     path.text());
    });
}

void PartNodeTool::press(const Pointer& pointer)
{
    NodeTool::press(pointer);
    if (const std::string hit = m_canvas.partAt(pointer.at); !holdsGrip() && !hit.empty())
        m_document.select([&](Selection& selection) { selection.pickParts({hit}); });
}

} // namespace brickloop
