#include "editor/document/FitShape.h"

#include "gamecore/geometry/Hull.h"
#include "gamecore/paint/Stills.h"

#include <numbers>

namespace brickloop {

namespace {

double areaOf(std::span<const Vec2> polygon)
{
    double twice = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index)
        twice += polygon[index].cross(polygon[(index + 1) % polygon.size()]);
    return std::abs(twice) / 2;
}

/// The convex outline of the mostly opaque pixels, about the frame's centre. The whole frame when there are none.
std::vector<Vec2> visibleHull(const Game& game, const Shared<Drawing>& drawing)
{
    const Rect frame = drawing->frame();
    const double scale = std::min(2.0, scaleToFit(frame, {512, 512}));
    const QImage image = Stills().drawing(game, drawing, -1, 0, frame, scale);
    std::vector<Vec2> points;
    const auto addBox = [&](const Rect& box) {
        for (const Vec2 corner :
             {box.topLeft(), Vec2{box.right, box.top}, Vec2{box.right, box.bottom}, Vec2{box.left, box.bottom}})
            points.push_back(corner - frame.size() / 2);
    };
    for (int y = 0; y < image.height(); ++y) {
        int left = image.width();
        int right = 0;
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 100) {
                left = std::min(left, x);
                right = x + 1;
            }
        }
        if (left < right)
            addBox({left / scale, y / scale, right / scale, (y + 1) / scale});
    }
    if (points.empty())
        addBox({0, 0, frame.width(), frame.height()});
    std::vector<Vec2> hull(points.size() * 2);
    hull.resize(convexHull(points, hull));
    return hull;
}

/// Drops the corners that matter least.
std::vector<Vec2> simplified(std::vector<Vec2> hull, std::size_t corners)
{
    while (hull.size() > corners) {
        std::vector<double> losses;
        losses.reserve(hull.size());
        for (std::size_t index = 0; index < hull.size(); ++index)
            losses.push_back(areaOf(std::array{hull[(index + hull.size() - 1) % hull.size()], hull[index],
                                               hull[(index + 1) % hull.size()]}));
        hull.erase(hull.begin() + (std::ranges::min_element(losses) - losses.begin()));
    }
    return hull;
}

} // namespace

Shape fitShape(const Game& game, const Shared<Drawing>& drawing, std::optional<Shape::Kind> kind)
{
    std::vector<Vec2> hull = visibleHull(game, drawing);
    for (Vec2& corner : hull)
        corner = Vec2{std::round(corner.x * 10), std::round(corner.y * 10)} / 10;
    Rect box = Rect::at(hull.front());
    for (const Vec2 corner : hull)
        box = box.united(Rect::at(corner));

    if (!kind) {
        const double filled = areaOf(hull) / (box.width() * box.height());
        const bool isRound =
            std::abs(box.width() / box.height() - 1) < 0.15 && std::abs(filled - std::numbers::pi / 4) < 0.06;
        kind = isRound ? Shape::Kind::Circle : filled > 0.85 ? Shape::Kind::Box : Shape::Kind::Polygon;
    }
    switch (*kind) {
    case Shape::Kind::Box: return {*kind, box.center().x, box.center().y, box.width(), box.height()};
    case Shape::Kind::Circle:
        return {.kind = *kind, .x = box.center().x, .y = box.center().y, .radius = (box.width() + box.height()) / 4};
    case Shape::Kind::Polygon: return {.kind = *kind, .outline = Path::polygon(simplified(hull, Convex::maxPoints))};
    case Shape::Kind::None: break;
    }
    return {};
}

} // namespace brickloop
