#include "gamecore/collision/Shape.h"

namespace brickloop {

namespace {

double turnAt(Vec2 before, Vec2 corner, Vec2 after)
{
    return (corner - before).cross(after - corner);
}

bool crossesItself(const std::vector<Vec2>& corners)
{
    const std::size_t count = corners.size();
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = first + 1; second < count; ++second) {
            const Vec2 a = corners[first];
            const Vec2 b = corners[first + 1];
            const Vec2 c = corners[second];
            const Vec2 d = corners[(second + 1) % count];
            if (turnAt(a, b, c) * turnAt(a, b, d) < 0 && turnAt(c, d, a) * turnAt(c, d, b) < 0)
                return true;
        }
    }
    return false;
}

bool isConvex(const std::vector<Vec2>& corners)
{
    const std::size_t count = corners.size();
    for (std::size_t index = 0; index < count; ++index)
        if (turnAt(corners[index], corners[(index + 1) % count], corners[(index + 2) % count]) <= 0)
            return false;
    return true;
}

/// Cuts off one corner whose triangle holds no other. False when there is none.
bool clipEar(std::vector<Vec2>& corners, std::vector<Convex>& pieces)
{
    const std::size_t count = corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 a = corners[(index + count - 1) % count];
        const Vec2 b = corners[index];
        const Vec2 c = corners[(index + 1) % count];
        const auto isInside = [&](Vec2 p) {
            return p != a && p != b && p != c && turnAt(a, b, p) >= 0 && turnAt(b, c, p) >= 0 && turnAt(c, a, p) >= 0;
        };
        const double turn = turnAt(a, b, c);
        if (turn < 0 || (turn > 0 && std::ranges::any_of(corners, isInside)))
            continue;
        if (turn > 0)
            pieces.push_back({{a, b, c}, 3, 0});
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index));
        return true;
    }
    return false;
}

Result<std::vector<Convex>> polygonPieces(std::vector<Vec2> corners)
{
    if (corners.size() < 3 || corners.size() > limits::outlinePoints)
        return failure("An outline needs from 3 to {} corners.", limits::outlinePoints);
    if (crossesItself(corners))
        return failure("The outline crosses itself.");
    double area = 0;
    for (std::size_t index = 0; index < corners.size(); ++index)
        area += corners[index].cross(corners[(index + 1) % corners.size()]);
    if (area < 0)
        std::ranges::reverse(corners);

    std::vector<Convex> pieces;
    while (corners.size() > Convex::maxPoints || !isConvex(corners))
        if (corners.size() < 3 || !clipEar(corners, pieces))
            return failure("The outline touches itself or encloses nothing.");
    Convex& rest = pieces.emplace_back();
    rest.count = static_cast<int>(corners.size());
    std::ranges::copy(corners, rest.points.begin());
    return pieces;
}

} // namespace

const Schema<Shape>& Shape::schema()
{
    constexpr auto isBox = [](const Shape& shape) { return shape.kind == Kind::Box; };
    constexpr auto hasCenter = [](const Shape& shape) { return shape.kind == Kind::Box || shape.kind == Kind::Circle; };
    static const Schema<Shape> fields{
        field("kind", &Shape::kind, "What other sprites and clicks can hit.",
              {.choices = {"none", "box", "circle", "polygon"}}),
        field("x", &Shape::x, "The centre, from the sprite's position.", {.unit = "px"}).onlyIf(hasCenter),
        field("y", &Shape::y, "The centre, from the sprite's position.", {.unit = "px"}).onlyIf(hasCenter),
        field("width", &Shape::width, "The box's width.", {.unit = "px", .min = 0.01}).onlyIf(isBox),
        field("height", &Shape::height, "The box's height.", {.unit = "px", .min = 0.01}).onlyIf(isBox),
        field("radius", &Shape::radius, "The circle's radius.", {.unit = "px", .min = 0.01})
            .onlyIf([](const Shape& shape) { return shape.kind == Kind::Circle; }),
        field("outline", &Shape::outline, "The corners, as path data. It may be concave.")
            .onlyIf([](const Shape& shape) { return shape.kind == Kind::Polygon; }),
    };
    return fields;
}

Result<std::vector<Convex>> convexPieces(const Shape& shape)
{
    switch (shape.kind) {
    case Shape::Kind::Box:
        return std::vector{Convex::box(Rect::around({shape.x, shape.y}, {shape.width, shape.height}))};
    case Shape::Kind::Circle: return std::vector{Convex::circle({shape.x, shape.y}, shape.radius)};
    case Shape::Kind::Polygon: return polygonPieces(shape.outline.corners());
    case Shape::Kind::None: break;
    }
    return std::vector<Convex>();
}

} // namespace brickloop
