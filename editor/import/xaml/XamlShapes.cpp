#include "editor/import/xaml/XamlShapes.h"

#include "editor/import/xaml/XamlBrushes.h"
#include "editor/import/xaml/XamlGeometry.h"
#include "gamecore/paint/FigurePainter.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

Part boxPart(Part::Kind kind, const QRectF& box)
{
    return {.kind = kind,
            .x = box.center().x(),
            .y = box.center().y(),
            .width = std::max(0.0, box.width()),
            .height = std::max(0.0, box.height())};
}

Part pathPart(const QPainterPath& outline)
{
    return {.kind = Part::Kind::Path,
            .path = toPath(outline),
            .fillRule = outline.fillRule() == Qt::WindingFill ? Part::FillRule::Nonzero : Part::FillRule::EvenOdd};
}

/// `rounded` is the Rectangle or RectangleGeometry.
Part rectanglePart(const QRectF& box, const XamlNode& rounded)
{
    const Vec2 radii{rounded.number("RadiusX"), rounded.number("RadiusY")};
    const bool isRound = radii.x > 0 && radii.y > 0;
    // A part's corners are circles; oval ones take a path, which could not change its size.
    const bool isOval = std::abs(std::min(radii.x, box.width() / 2) - std::min(radii.y, box.height() / 2)) > 0.01;
    if (isRound && isOval && std::ranges::none_of(rounded.animated, [](const QString& property) {
            return QStringList{"Width", "Height", "RadiusX", "RadiusY", "Rect", "StrokeThickness"}.contains(property);
        })) {
        QPainterPath path;
        path.addRoundedRect(box, radii.x, radii.y);
        return pathPart(path);
    }
    Part part = boxPart(Part::Kind::Rectangle, box);
    const bool isAnimated = rounded.animated.contains("RadiusX") || rounded.animated.contains("RadiusY");
    part.cornerRadius = isRound || isAnimated ? (radii.x + radii.y) / 2 : 0;
    return part;
}

/// What a part fills, in its parent's coordinates.
QPainterPath placedOutline(const Part& part)
{
    return toQt(part.transform()).map(outlineOf(part));
}

/// The picture in a box, lined up by fractions of the room that is left, and cut off at the box.
Part picturePart(const XamlImages::Picture& picture, const QString& stretch, const Rect& box, Vec2 alignment)
{
    const Vec2 factors = stretchFactors(stretch, picture.size, box.size());
    const Vec2 size{picture.size.x * factors.x, picture.size.y * factors.y};
    const Vec2 spare = box.size() - size;
    Part part =
        boxPart(Part::Kind::Image, {box.left + spare.x * alignment.x, box.top + spare.y * alignment.y, size.x, size.y});
    part.image = picture.image;
    if (std::min(spare.x, spare.y) < -1e-6) {
        QPainterPath inside;
        inside.addRect(toQt(box.moved({-part.x, -part.y})));
        part.clip = toPath(inside);
    }
    return part;
}

/// A rectangle whose corners each have their own radius, clockwise from the top left.
QPainterPath roundedBox(const QRectF& box, const Rect& radii, double less)
{
    QPainterPath path;
    const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    const std::array sizes{radii.left, radii.top, radii.right, radii.bottom};
    for (int index = 0; index < 4; ++index) {
        const double radius = std::max(0.0, std::min({sizes.at(index) - less, box.width() / 2, box.height() / 2}));
        const QPointF inwards(index == 0 || index == 3 ? radius : -radius, index < 2 ? radius : -radius);
        const QRectF circle = QRectF(corners.at(index), corners.at(index) + 2 * inwards).normalized();
        if (index == 0)
            path.moveTo(box.left(), box.top() + radius);
        if (radius > 0)
            path.arcTo(circle, 180 - 90 * index, -90);
        else
            path.lineTo(corners.at(index));
    }
    path.closeSubpath();
    return path;
}

bool isUniform(const Rect& sides)
{
    return sides == Rect{sides.left, sides.left, sides.left, sides.left};
}

QRectF insideBorder(const XamlNode& node, Vec2 size)
{
    const Rect border = node.thickness("BorderThickness");
    return QRectF(0, 0, size.x, size.y).adjusted(border.left, border.top, -border.right, -border.bottom);
}

} // namespace

Part XamlShapes::shape(const XamlNode& node, Vec2 size)
{
    Part part = outline(node, size);
    setStroke(part, node);
    return filled(std::move(part), node.find("Fill"));
}

Part XamlShapes::outline(const XamlNode& node, Vec2 size)
{
    if (node.type == "Rectangle" || node.type == "Ellipse") {
        if (node.says("Stretch", "Uniform"))
            size = Vec2{1, 1} * std::min(size.x, size.y);
        // Their stroke lies inside their size.
        const QRectF box = toQt(Rect{0, 0, size.x, size.y}.grown(-XamlLayout::strokeOf(node) / 2));
        return node.type == "Ellipse" ? boxPart(Part::Kind::Ellipse, box) : rectanglePart(box, node);
    }
    if (node.find("Stretch") && !node.says("Stretch", "None"))
        return stretchedOutline(node, size);
    // As parts of their own kind, these can change their size and place.
    if (const XamlNode* geometry = node.object("Data"); geometry && !geometry->find("Transform")) {
        if (geometry->type == "EllipseGeometry")
            return boxPart(Part::Kind::Ellipse, geometryBox(*geometry));
        if (geometry->type == "RectangleGeometry")
            return rectanglePart(geometryBox(*geometry), *geometry);
    }
    return pathPart(shapeOutline(m_job, node));
}

Part XamlShapes::stretchedOutline(const XamlNode& node, Vec2 size)
{
    const QPainterPath path = shapeOutline(m_job, node);
    const QRectF bounds = path.boundingRect();
    const double stroke = XamlLayout::strokeOf(node);
    const Vec2 room{std::max(0.0, size.x - stroke), std::max(0.0, size.y - stroke)};
    const Vec2 factors = stretchFactors(node.text("Stretch"), {bounds.width(), bounds.height()}, room);
    QRectF box(stroke / 2, stroke / 2, bounds.width() * factors.x, bounds.height() * factors.y);
    if (node.says("Stretch", "Uniform"))
        box.moveCenter(toQt(room / 2) + box.topLeft());

    // The outline is made at its resting size, so that its stroke is even, and is scaled to any other.
    const QRectF rest = m_restingBoxes.try_emplace(&node, box.size().isNull() ? bounds : box).first->second;
    const auto fitting = [](const QRectF& from, const QRectF& to) {
        const Vec2 scale{from.width() > 1e-9 ? to.width() / from.width() : 1,
                         from.height() > 1e-9 ? to.height() / from.height() : 1};
        return Transform::pose({to.left() - from.left() * scale.x, to.top() - from.top() * scale.y}, 0, scale);
    };
    Part part = pathPart(toQt(fitting(bounds, rest)).map(path));
    const Transform change = fitting(rest, box);
    part.x = change.offset.x;
    part.y = change.offset.y;
    part.scaleX = change.xAxis.x;
    part.scaleY = change.yAxis.y;
    return part;
}

void XamlShapes::setStroke(Part& part, const XamlNode& node)
{
    const XamlValue* brush = node.find("Stroke");
    if (!brush && !node.animated.contains("Stroke"))
        return;
    part.strokeWidth = std::abs(node.number("StrokeThickness", 1));
    const Rect box = fromQt(placedOutline(part).boundingRect());
    part.stroke = brushPaint(m_job, brush, box.grown(part.strokeWidth / 2), box);
    part.join = node.says("StrokeLineJoin", "Round")   ? Part::Join::Round
                : node.says("StrokeLineJoin", "Bevel") ? Part::Join::Bevel
                                                       : Part::Join::Miter;
    Names dashes;
    if (const XamlValue* pattern = node.find("StrokeDashArray"))
        for (const double length : pattern->numbers())
            dashes.push_back(formatNumber(length, 4));
    part.dashes = join(dashes, " ");
    part.dashOffset = node.number("StrokeDashOffset");
    const QString start = node.text("StrokeStartLineCap", "Flat").toLower();
    const QString end = node.text("StrokeEndLineCap", "Flat").toLower();
    const QString cap = !dashes.empty() ? node.text("StrokeDashCap", "Flat").toLower() : start == "flat" ? end : start;
    part.cap = cap == "flat" ? Part::Cap::Flat : cap == "square" ? Part::Cap::Square : Part::Cap::Round;
    if (start != end || cap == "triangle")
        m_job.note(node.origin, localized("Both ends of a line have the same cap, and a triangle became round."));
}

Part XamlShapes::filled(Part part, const XamlValue* brush)
{
    const QPainterPath area = placedOutline(part);
    const Rect box = fromQt(area.boundingRect());
    const XamlNode* element = brush && !brush->nodes.empty() ? brush->nodes.front() : nullptr;
    if (!element || element->type != "ImageBrush") {
        part.fill = brushPaint(m_job, brush, box, box);
        return part;
    }
    const XamlImages::Picture* picture = m_images.find(*element);
    if (!picture)
        return part;
    const auto share = [&](const char* property, const char* low, const char* high) {
        return element->says(property, low) ? 0 : element->says(property, high) ? 1 : 0.5;
    };
    Part shown = picturePart(*picture, element->text("Stretch", "Fill"), box,
                             {share("AlignmentX", "Left", "Right"), share("AlignmentY", "Top", "Bottom")});
    shown.opacity = element->number("Opacity", 1);
    if (part.kind != Part::Kind::Rectangle || part.cornerRadius > 0)
        shown.clip = toPath(area.translated(-shown.x, -shown.y));
    return {.children = part.stroke.kind == Paint::Kind::None ? std::vector{shown} : std::vector{shown, part}};
}

Part XamlShapes::image(const XamlNode& node, Vec2 size)
{
    const XamlImages::Picture* picture = m_images.find(node);
    return picture ? picturePart(*picture, node.text("Stretch", "Uniform"), {0, 0, size.x, size.y}, {0.5, 0.5})
                   : Part();
}

Part XamlShapes::text(const XamlNode& node, Vec2 size)
{
    const Rect inset = XamlLayout::insetOf(node);
    const double width = std::max(0.0, size.x - inset.left - inset.right);
    Part part = textPart(m_job, node, width);
    part.width = width;
    part.x = inset.left + width / 2;
    part.y = inset.top + part.height / 2;
    const XamlValue* brush = node.inherited("Foreground");
    const Rect box = part.bounds().moved({part.x, part.y});
    part.fill = brush ? brushPaint(m_job, brush, box, box) : Paint::solid({0, 0, 0});
    return part;
}

std::optional<Part> XamlShapes::background(const XamlNode& node, Vec2 size)
{
    const XamlValue* brush = node.find("Background");
    const Rect radii = node.thickness("CornerRadius");
    if (!node.animated.contains("Background") && (!brush || node.says("Background", "Transparent")))
        return std::nullopt;
    const double less = node.thickness("BorderThickness").left / 2;
    if (!isUniform(radii))
        return filled(pathPart(roundedBox(insideBorder(node, size), radii, less)), brush);
    Part part = boxPart(Part::Kind::Rectangle, insideBorder(node, size));
    part.cornerRadius = std::max(0.0, radii.left - less);
    return filled(std::move(part), brush);
}

std::optional<Part> XamlShapes::border(const XamlNode& node, Vec2 size)
{
    const XamlValue* brush = node.find("BorderBrush");
    const Rect sides = node.thickness("BorderThickness");
    const Rect radii = node.thickness("CornerRadius");
    if (!brush && !node.animated.contains("BorderBrush"))
        return std::nullopt;
    const Rect whole{0, 0, size.x, size.y};
    if (!isUniform(sides) || !isUniform(radii)) {
        QPainterPath ring = roundedBox(toQt(whole), radii, 0);
        ring.addPath(roundedBox(insideBorder(node, size), radii, sides.left / 2));
        return filled(pathPart(ring), brush);
    }
    const Rect middle = whole.grown(-sides.left / 2);
    Part part = boxPart(Part::Kind::Rectangle, toQt(middle));
    part.stroke = brushPaint(m_job, brush, whole, middle);
    part.strokeWidth = sides.left;
    part.cornerRadius = radii.left;
    part.join = Part::Join::Miter;
    return part;
}

} // namespace brickloop
