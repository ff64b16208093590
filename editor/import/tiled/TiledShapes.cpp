#include "editor/import/tiled/TiledShapes.h"

#include "gamecore/geometry/Hull.h"
#include "gamecore/tiles/TileShape.h"

namespace brickloop {

namespace {

Outline readPoints(const Element& line)
{
    Outline outline{.isClosed = line.name == "polygon"};
    std::vector<Vec2>& corners = outline.corners;
    for (const QString& pair : line.text("points").simplified().split(' ', Qt::SkipEmptyParts)) {
        const Element point{line.name, line.origin, {{"x", pair.section(',', 0, 0)}, {"y", pair.section(',', 1)}}};
        if (const Vec2 corner{point.number("x"), point.number("y")}; corners.empty() || corner != corners.back())
            corners.push_back(corner);
    }
    // People close a polyline by eye.
    constexpr double slack = 0.5;
    if (corners.size() > 3 && (corners.front() - corners.back()).length() <= slack) {
        corners.pop_back();
        outline.isClosed = true;
    }
    outline.isClosed = outline.isClosed && corners.size() > 2;
    return outline;
}

Path pathOfOutlines(const std::vector<Outline>& outlines)
{
    Names subpaths;
    for (const Outline& outline : outlines) {
        Names corners;
        for (const Vec2 corner : outline.corners)
            corners.push_back(formatNumber(corner.x) + ',' + formatNumber(corner.y));
        subpaths.push_back('M' + join(corners, " L") + (outline.isClosed ? " Z" : ""));
    }
    return Path::parse(join(subpaths, " ")).value_or(Path());
}

/// Leaves out the corners that matter least.
void thinOut(Outline& outline, std::size_t most)
{
    std::vector<Vec2>& corners = outline.corners;
    // Searching for each would take too long for very many.
    while (corners.size() > 16 * most)
        std::erase_if(corners, [isOdd = true](Vec2) mutable { return isOdd = !isOdd; });
    while (corners.size() > most) {
        const auto area = [&](std::size_t at) {
            return std::abs((corners[at] - corners[at - 1]).cross(corners[at + 1] - corners[at]));
        };
        std::size_t least = 1;
        for (std::size_t at = 2; at + 1 < corners.size(); ++at)
            least = area(at) < area(least) ? at : least;
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(least));
    }
}

bool coversTile(const Outline& outline, Vec2 size)
{
    const std::array<Vec2, 4> whole{{{}, {size.x, 0}, size, {0, size.y}}};
    return outline.isClosed && outline.corners.size() == whole.size() &&
           std::ranges::is_permutation(outline.corners, whole, [](Vec2 a, Vec2 b) { return (a - b).length() < 0.01; });
}

} // namespace

Rect Outline::bounds() const
{
    Rect box = Rect::at(corners.empty() ? Vec2() : corners.front());
    for (const Vec2 corner : corners)
        box = box.united(Rect::at(corner));
    return box;
}

Outline tiledOutline(const Element& object)
{
    if (const Element* line = object.child("polygon") ? object.child("polygon") : object.child("polyline"))
        return readPoints(*line);
    const Vec2 size{std::max(0.0, object.number("width")), std::max(0.0, object.number("height"))};
    if (object.child("point") || size == Vec2())
        return {};
    if (size.x == 0 || size.y == 0)
        return {{{}, size}, false};
    Outline outline;
    if (object.child("ellipse")) {
        for (int angle = 0; angle < 360; angle += 30)
            outline.corners.push_back({size.x * (1 + cosDegrees(angle)) / 2, size.y * (1 + sinDegrees(angle)) / 2});
    } else if (const double radius = std::min(size.x, size.y) / 2; object.child("capsule")) {
        const Rect straight = Rect{0, 0, size.x, size.y}.grown(-radius);
        for (int quarter = 0; quarter < 4; ++quarter)
            for (int angle = 90 * quarter; angle <= 90 * quarter + 90; angle += 30)
                outline.corners.push_back(Vec2{quarter % 3 == 0 ? straight.right : straight.left,
                                               quarter < 2 ? straight.bottom : straight.top} +
                                          Vec2{cosDegrees(angle), sinDegrees(angle)} * radius);
    } else {
        outline.corners = {{}, {size.x, 0}, size, {0, size.y}};
    }
    return outline;
}

Outline placedOutline(const Element& object)
{
    Outline outline = tiledOutline(object);
    const Vec2 position{object.number("x"), object.number("y")};
    const double rotation = object.number("rotation");
    for (Vec2& corner : outline.corners)
        corner = corner.rotated(rotation) + position;
    return outline;
}

std::vector<Vec2> hullOfOutlines(const std::vector<Outline>& outlines)
{
    std::vector<Vec2> corners;
    for (const Outline& outline : outlines)
        corners.insert(corners.end(), outline.corners.begin(), outline.corners.end());
    Outline hull{std::vector<Vec2>(corners.size() * 2)};
    hull.corners.resize(corners.empty() ? 0 : convexHull(corners, hull.corners));
    thinOut(hull, limits::outlinePoints);
    return hull.corners;
}

Path tileOutline(const std::vector<Outline>& outlines, Vec2 size, bool& isExact)
{
    const auto isValid = [&](const std::vector<Outline>& all) {
        return tilePieces(pathOfOutlines(all), size).has_value();
    };
    if (std::ranges::any_of(outlines, [&](const Outline& each) { return coversTile(each, size); }) &&
        std::ranges::all_of(outlines, [&](const Outline& each) {
            return Rect{0, 0, size.x, size.y}.grown(0.01).encloses(each.bounds());
        }))
        return {};
    if (isValid(outlines))
        return pathOfOutlines(outlines);
    isExact = false;
    constexpr std::size_t fewest = 4;
    const bool isCrowded = outlines.size() * fewest > limits::outlinePoints;
    std::vector<Outline> simple = isCrowded ? std::vector<Outline>{{hullOfOutlines(outlines)}} : outlines;
    for (Outline& outline : simple) {
        thinOut(outline, limits::outlinePoints / simple.size());
        if (!isValid({outline}))
            outline.corners = hullOfOutlines({outline});
        outline.isClosed = outline.isClosed && isValid({outline});
    }
    return isValid(simple) ? pathOfOutlines(simple) : Path();
}

Shape tiledPolygon(ImportJob& job, const std::vector<Vec2>& corners, const Origin& origin)
{
    Shape shape{.kind = Shape::Kind::Polygon, .outline = Path::polygon(corners)};
    if (convexPieces(shape))
        return shape;
    job.note(origin,
             localized("A polygon that crosses itself, is flat or has too many corners became a simpler shape."));
    shape.outline = Path::polygon(hullOfOutlines({{corners}}));
    return convexPieces(shape) ? shape : Shape();
}

} // namespace brickloop
