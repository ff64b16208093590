#include "editor/import/tiled/TiledRoutes.h"

#include "editor/document/PartEdits.h"
#include "editor/document/RouteEdits.h"
#include "editor/import/tiled/TiledShapes.h"

#include <QRegularExpression>

namespace brickloop {

namespace {

using RouteSides = std::vector<Path::Segment>;

/// Clockwise from its rightmost point.
RouteSides ellipseSides(Vec2 size)
{
    constexpr double handle = 0.5522847498;
    const auto point = [&](Vec2 unit) { return Vec2{size.x * (1 + unit.x) / 2, size.y * (1 + unit.y) / 2}; };
    Vec2 from{1, 0};
    RouteSides sides{{Path::Segment::Kind::Move, point(from)}};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 to{-from.y, from.x};
        sides.push_back(
            {Path::Segment::Kind::Cubic, point(to), {point(from + to * handle), point(to + from * handle)}});
        from = to;
    }
    return sides;
}

bool isRoutePropertyName(const QString& property)
{
    static const QRegularExpression words("route|path|track", QRegularExpression::CaseInsensitiveOption);
    return words.match(property).hasMatch();
}

} // namespace

TiledRoutes::TiledRoutes(const Element& map, TiledProperties& properties) : m_properties(properties)
{
    collectReferences(map, {});
}

void TiledRoutes::collectReferences(const Element& element, const QString& property)
{
    const QString name = element.name == "property" ? element.text("name") : property;
    if ((element.name == "property" || element.name == "item") && element.text("type") == "object")
        if (const int id = element.text("value").toInt(); id != 0)
            m_references[id].insert(name);
    for (const Element& child : element.children)
        if (child.name != "data")
            collectReferences(child, name);
}

bool TiledRoutes::isRouteClass(const QString& className)
{
    return QStringList{"route", "path"}.contains(className.trimmed(), Qt::CaseInsensitive);
}

void TiledRoutes::offer(const Element& object, const Element& resolved, const QString& className, bool isWall)
{
    const int id = object.integer("id");
    const auto references = m_references.find(id);
    const bool isCalledOne = isRouteClass(className) || (references != m_references.end() &&
                                                         std::ranges::any_of(references->second, isRoutePropertyName));
    if ((!isCalledOne && (isWall || !resolved.child("polyline"))) || tiledOutline(resolved).isEmpty())
        return;
    if (std::ssize(m_names) == limits::routesOfALevel)
        object.origin.fail(localized("A level can have at most {} routes, and each polyline is one. If they are "
                                     "walls, give their layer the true property “solid”.",
                                     limits::routesOfALevel));
    // The id keeps a name with its object when others come and go.
    std::string name = usableName(resolved.text("name"), "");
    if (name.empty() || m_taken.contains(name))
        name = (name.empty() ? "Route" : name) + (id > 0 ? fmt::format(" {}", id) : "");
    name = unusedName(name, [&](const std::string& each) { return m_taken.contains(each); });
    m_taken.insert(name);
    m_names[&object] = name;
    if (references != m_references.end())
        m_properties.nameRoute(id, name, references->second);
}

Route TiledRoutes::routeOf(const Element& object, const Element& resolved) const
{
    const Outline outline = tiledOutline(resolved);
    RouteSides sides;
    if (resolved.child("ellipse") && outline.isClosed)
        sides = ellipseSides({resolved.number("width"), resolved.number("height")});
    else
        for (const Vec2 corner : outline.corners)
            sides.push_back({sides.empty() ? Path::Segment::Kind::Move : Path::Segment::Kind::Line, corner});
    if (outline.isClosed)
        sides.push_back({Path::Segment::Kind::Close});
    const Path path = object.origin.require(Path::parse(pathText(sides)).map_error([](const std::string&) {
        return localized("A route can have at most {} points, none further out than {:.0f}.", limits::pathSegments,
                         limits::magnitude);
    }));
    return {m_names.at(&object), transformedPath(path, Transform::pose({resolved.number("x"), resolved.number("y")},
                                                                       resolved.number("rotation"), {1, 1}))};
}

} // namespace brickloop
