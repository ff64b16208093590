#include "editor/assets/ShapeCanvas.h"

#include "editor/widgets/Handles.h"
#include "gamecore/paint/FigurePainter.h"

#include <QPainter>
#include <QWheelEvent>

namespace brickloop {

namespace {

std::vector<Vec2> gripsOf(const Shape& shape)
{
    const Vec2 middle{shape.x, shape.y};
    const Rect box = Rect::around(middle, {shape.width, shape.height});
    switch (shape.kind) {
    case Shape::Kind::Box:
        return {box.topLeft(), {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    case Shape::Kind::Circle: return {middle + Vec2{shape.radius, 0}};
    case Shape::Kind::Polygon: return shape.outline.corners();
    case Shape::Kind::None: break;
    }
    return {};
}

Vec2 toHalfPixels(Vec2 point)
{
    return Vec2{std::round(point.x * 2), std::round(point.y * 2)} / 2;
}

void dragShape(Shape& shape, int grip, Vec2 offset)
{
    std::vector<Vec2> grips = gripsOf(shape);
    for (int index = 0; index < std::ssize(grips); ++index)
        if (grip < 0 || grip == index)
            grips[index] += offset;
    if (shape.kind == Shape::Kind::Polygon) {
        shape.outline = Path::polygon(grips);
    } else if (grip < 0) {
        shape.x += offset.x;
        shape.y += offset.y;
    } else if (shape.kind == Shape::Kind::Circle) {
        shape.radius = std::max(1.0, shape.radius + offset.x);
    } else {
        const Rect box = Rect::at(grips[grip]).united(Rect::at(grips[(grip + 2) % 4]));
        shape = {shape.kind, box.center().x, box.center().y, std::max(1.0, box.width()), std::max(1.0, box.height())};
    }
}

} // namespace

ShapeCanvas::ShapeCanvas(Document& document) : m_document(document)
{
    setAccessibleName(tr("Collision shape"));
    setToolTip(tr("Drag the shape or its grips. Double-click to add or remove a polygon's corner."));
    setFixedHeight(120);
    setFocusPolicy(Qt::ClickFocus);
    setTool(this);
    connect(&document, &Document::changed, this, [this] {
        if (const std::optional<Pointer> mouse = pointer(); !mouse || mouse->button == Qt::NoButton)
            fit();
        invalidate();
    });
    fit();
}

const Shape& ShapeCanvas::shape() const
{
    static const Shape none;
    const SpriteType* type = m_document.game().type(m_document.selection().type());
    return type ? type->shape : none;
}

Rect ShapeCanvas::extent() const
{
    const SpriteType* type = m_document.game().type(m_document.selection().type());
    return m_document.game().frameOf({.shape = shape()}).united(type ? m_document.game().frameOf(*type) : Rect());
}

void ShapeCanvas::paintScene(QPainter& painter)
{
    // What the sprite will be seen on, in either theme.
    painter.fillRect(rect(), toQt(m_document.level().background));
    DrawList list{visibleArea()};
    m_artist.addSprite(list, m_document.game(), m_document.selection().type(), {});
    painter.setTransform(toPixels());
    m_renderer.paint(painter, list);
    painter.resetTransform();
    QPainterPath outline;
    if (shape().kind == Shape::Kind::Circle)
        outline.addEllipse(QPointF(shape().x, shape().y), shape().radius, shape().radius);
    else
        outline = toQt(Path::polygon(gripsOf(shape())));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(90, 255, 150), 1.5));
    painter.setBrush(QColor(90, 255, 150, 45));
    painter.drawPath(toPixels().map(outline));
    for (const Vec2 grip : gripsOf(shape()))
        paintGrip(painter, toPixel(grip));
}

void ShapeCanvas::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

int ShapeCanvas::gripAt(Vec2 point) const
{
    const std::vector<Vec2> grips = gripsOf(shape());
    const auto found = std::ranges::find_if(grips, [&](Vec2 grip) { return (grip - point).length() * zoom() < 8; });
    return found == grips.end() ? -1 : static_cast<int>(found - grips.begin());
}

void ShapeCanvas::drag(const Pointer& pointer)
{
    if (pointer.hasDragged)
        m_document.preview([&](Game& game, Selection& selection) {
            dragShape(editType(game, selection.type()).shape, m_grip, toHalfPixels(pointer.at - pointer.start));
        });
}

void ShapeCanvas::doubleClick(const Pointer& pointer)
{
    m_grip = -1;
    std::vector<Vec2> corners = gripsOf(shape());
    if (shape().kind != Shape::Kind::Polygon || corners.size() < 3)
        return;
    if (const int grip = gripAt(pointer.at); grip >= 0) {
        if (corners.size() > 3)
            corners.erase(corners.begin() + grip);
    } else {
        const auto detour = [&](int side) {
            const Vec2 next = corners[(side + 1) % corners.size()];
            return (corners[side] - pointer.at).length() + (next - pointer.at).length() -
                   (next - corners[side]).length();
        };
        int nearest = 0;
        for (int side = 1; side < std::ssize(corners); ++side)
            nearest = detour(side) < detour(nearest) ? side : nearest;
        corners.insert(corners.begin() + nearest + 1, toHalfPixels(pointer.at));
    }
    m_document.edit(tr("Change shape"), [&](Game& game, Selection& selection) {
        editType(game, selection.type()).shape.outline = Path::polygon(corners);
    });
}

} // namespace brickloop
