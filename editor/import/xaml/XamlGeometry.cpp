#include "editor/import/xaml/XamlGeometry.h"

#include "editor/import/xaml/XamlPathData.h"
#include "editor/import/xaml/XamlTransforms.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

QPolygonF pointsOf(const XamlNode& node)
{
    XamlValue all = node.find("Points") ? *node.find("Points") : XamlValue();
    if (all.text.isEmpty())
        for (const XamlNode* point : node.items("Points"))
            all.text += point->characters + ' ';
    const std::vector<double> numbers = all.numbers();
    if (numbers.size() % 2 != 0)
        all.origin.fail(localized("Points needs pairs of numbers."));
    QPolygonF points;
    for (std::size_t index = 0; index < numbers.size(); index += 2)
        points.append({numbers[index], numbers[index + 1]});
    return points;
}

void addSegment(ImportJob& job, QPainterPath& path, const XamlNode& segment)
{
    job.checkCancelled();
    const auto at = [&](const char* property) { return toQt(segment.point(property)); };
    const QString& type = segment.type;
    const QPolygonF points = type.startsWith("Poly") ? pointsOf(segment) : QPolygonF();
    if (segment.says("IsStroked", "False"))
        job.note(segment.origin, localized("A segment that should have no stroke has one."));
    if (type == "LineSegment")
        path.lineTo(at("Point"));
    else if (type == "BezierSegment")
        path.cubicTo(at("Point1"), at("Point2"), at("Point3"));
    else if (type == "QuadraticBezierSegment")
        path.quadTo(at("Point1"), at("Point2"));
    else if (type == "ArcSegment")
        addArc(path, {at("Size"), segment.number("RotationAngle"), segment.says("IsLargeArc", "True"),
                      segment.says("SweepDirection", "Clockwise"), at("Point")});
    else if (type == "PolyLineSegment")
        std::ranges::for_each(points, [&](QPointF point) { path.lineTo(point); });
    else if (type == "PolyBezierSegment")
        for (qsizetype index = 2; index < points.size(); index += 3)
            path.cubicTo(points[index - 2], points[index - 1], points[index]);
    else if (type == "PolyQuadraticBezierSegment")
        for (qsizetype index = 1; index < points.size(); index += 2)
            path.quadTo(points[index - 1], points[index]);
    else
        job.note(segment.origin, localized("The segment {} was left out.", segment.tag()));
}

QPainterPath figuresOf(ImportJob& job, const XamlNode& geometry)
{
    if (!geometry.text("Figures").isEmpty())
        return parsePathData(*geometry.find("Figures"));
    QPainterPath path;
    for (const XamlNode* figure : geometry.items("Figures")) {
        path.moveTo(toQt(figure->point("StartPoint")));
        for (const XamlNode* segment : figure->items("Segments"))
            addSegment(job, path, *segment);
        if (figure->says("IsClosed", "True"))
            path.closeSubpath();
        if (figure->says("IsFilled", "False"))
            job.note(figure->origin,
                     localized("A figure that should have no fill is filled with the rest of its path."));
    }
    return path;
}

QPainterPath combinedGeometry(ImportJob& job, const XamlNode& node)
{
    const QPainterPath first = geometryOf(job, node, "Geometry1");
    const QPainterPath second = geometryOf(job, node, "Geometry2");
    const auto is = [&](const char* mode) { return node.says("GeometryCombineMode", mode); };
    // Qt turns curves into straight pieces here, of which there are more in a larger outline.
    const QTransform larger = QTransform::fromScale(8, 8);
    const QPainterPath a = larger.map(first);
    const QPainterPath b = larger.map(second);
    return larger.inverted().map(is("Intersect") ? a & b
                                 : is("Exclude") ? a - b
                                 : is("Xor")     ? (a | b) - (a & b)
                                                 : a | b);
}

QPainterPath geometryElement(ImportJob& job, const XamlNode& node)
{
    job.checkCancelled();
    QPainterPath path;
    if (!node.characters.isEmpty()) {
        path = parsePathData({node.origin, node.characters});
    } else if (node.type == "PathGeometry") {
        path = figuresOf(job, node);
    } else if (node.type == "EllipseGeometry") {
        path.addEllipse(geometryBox(node));
    } else if (node.type == "RectangleGeometry") {
        path.addRoundedRect(geometryBox(node), node.number("RadiusX"), node.number("RadiusY"));
    } else if (node.type == "LineGeometry") {
        path.moveTo(toQt(node.point("StartPoint")));
        path.lineTo(toQt(node.point("EndPoint")));
    } else if (node.type == "GeometryGroup") {
        for (const XamlNode* child : node.items("Children"))
            path.addPath(geometryElement(job, *child));
    } else if (node.type == "CombinedGeometry") {
        path = combinedGeometry(job, node);
    } else {
        job.note(node.origin, localized("The geometry {} was left out.", node.tag()));
    }
    if (node.says("FillRule", "Nonzero"))
        path.setFillRule(Qt::WindingFill);
    return toQt(transformMatrix(job, node, "Transform")).map(path);
}

} // namespace

QPainterPath geometryOf(ImportJob& job, const XamlNode& owner, const QString& property)
{
    const XamlValue* value = owner.find(property);
    return !value                 ? QPainterPath()
           : value->nodes.empty() ? parsePathData(*value)
                                  : geometryElement(job, *value->nodes.front());
}

QPainterPath shapeOutline(ImportJob& job, const XamlNode& shape)
{
    if (shape.type == "Path")
        return geometryOf(job, shape, "Data");
    QPainterPath path;
    path.addPolygon(shape.type == "Line" ? QPolygonF({QPointF(shape.number("X1"), shape.number("Y1")),
                                                      QPointF(shape.number("X2"), shape.number("Y2"))})
                                         : pointsOf(shape));
    if (shape.type == "Polygon")
        path.closeSubpath();
    path.setFillRule(shape.says("FillRule", "Nonzero") ? Qt::WindingFill : Qt::OddEvenFill);
    return path;
}

QRectF geometryBox(const XamlNode& geometry)
{
    if (geometry.type == "EllipseGeometry")
        return toQt(
            Rect::around(geometry.point("Center"), Vec2{geometry.number("RadiusX"), geometry.number("RadiusY")} * 2));
    const Rect numbers = geometry.thickness("Rect");
    return {numbers.left, numbers.top, numbers.right, numbers.bottom};
}

Path toPath(const QPainterPath& outline)
{
    std::string text;
    QPointF start;
    for (int index = 0; index < outline.elementCount(); ++index) {
        const QPainterPath::Element element = outline.elementAt(index);
        const bool isLast = index + 1 == outline.elementCount() || outline.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = element;
        if (element.isMoveTo() && isLast)
            continue;
        const auto written = [](double number) {
            return formatNumber(std::clamp(number, -limits::magnitude, limits::magnitude), 4);
        };
        const bool closes = isLast && start == QPointF(element);
        if (!closes || !element.isLineTo())
            text += fmt::format("{}{},{} ",
                                element.isMoveTo()    ? "M"
                                : element.isLineTo()  ? "L"
                                : element.isCurveTo() ? "C"
                                                      : "",
                                written(element.x), written(element.y));
        text += closes ? "Z " : "";
    }
    return Path::parse(text.substr(0, text.size() - 1)).value_or(Path());
}

} // namespace brickloop
