#include "gamecore/sim/Routes.h"

#include <limits>

namespace brickloop {
namespace {

void extendRoute(CompiledRoute& route, Vec2 point)
{
    const double distance = route.points.empty() ? 0 : lengthOf(route) + (point - route.points.back()).length();
    if (!route.points.empty() && distance == lengthOf(route))
        return;
    route.points.push_back(point);
    route.distances.push_back(distance);
}

void extendRouteByCurve(CompiledRoute& route, const Path::Segment& curve)
{
    constexpr double tolerance = 0.05;
    constexpr double mostStretches = 512;
    const Vec2 start = route.points.back();
    const auto [first, second] = curve.controls;
    // Wang's formula.
    const double bend = std::max((start - first * 2 + second).length(), (first - second * 2 + curve.end).length());
    const int count = static_cast<int>(std::min(std::ceil(std::sqrt(0.75 * bend / tolerance)), mostStretches));
    for (int index = 1; index < count; ++index) {
        const double t = static_cast<double>(index) / count;
        const Vec2 middle = blend(first, second, t);
        extendRoute(route,
                    blend(blend(blend(start, first, t), middle, t), blend(middle, blend(second, curve.end, t), t), t));
    }
}

/// The index of the point that ends the stretch.
std::size_t stretchAt(const CompiledRoute& route, double distance)
{
    return std::upper_bound(route.distances.begin() + 1, route.distances.end() - 1, distance) - route.distances.begin();
}

} // namespace

CompiledRoute flattenRoute(const Path& path)
{
    using Kind = Path::Segment::Kind;
    CompiledRoute route;
    for (const Path::Segment& segment : path.segments()) {
        if (segment.kind == Kind::Move && !route.points.empty())
            break;
        if (segment.kind == Kind::Cubic)
            extendRouteByCurve(route, segment);
        extendRoute(route, segment.end);
        if (segment.kind == Kind::Close || std::ssize(route.points) > limits::routePoints)
            break;
    }
    if (route.points.size() < 2)
        return {};
    route.isClosed = route.points.front() == route.points.back();
    return route;
}

Vec2 pointAlong(const CompiledRoute& route, double distance)
{
    if (distance >= lengthOf(route))
        return route.points.back();
    const std::size_t end = stretchAt(route, distance);
    const double before = route.distances[end - 1];
    return blend(route.points[end - 1], route.points[end], (distance - before) / (route.distances[end] - before));
}

Vec2 tangentAlong(const CompiledRoute& route, double distance)
{
    const std::size_t end = stretchAt(route, distance);
    return (route.points[end] - route.points[end - 1]).unit();
}

double nearestAlong(const CompiledRoute& route, Vec2 point)
{
    double least = std::numeric_limits<double>::infinity();
    double along = 0;
    for (std::size_t end = 1; end < route.points.size(); ++end) {
        const Vec2 start = route.points[end - 1];
        const Vec2 stretch = route.points[end] - start;
        const double share = std::clamp((point - start).dot(stretch) / stretch.dot(stretch), 0.0, 1.0);
        const Vec2 gap = start + stretch * share - point;
        if (gap.dot(gap) < least) {
            least = gap.dot(gap);
            along = share == 1 ? route.distances[end]
                               : route.distances[end - 1] + (route.distances[end] - route.distances[end - 1]) * share;
        }
    }
    return along;
}

RoutePlace nearestRoute(const Level& level, std::span<const CompiledRoute> routes, Vec2 point, std::int64_t& work)
{
    // No route is nearer than its box, so with the nearest boxes first few routes need a closer look.
    std::vector<std::pair<double, int>> boxes;
    for (int index = 0; index < std::ssize(routes); ++index) {
        const Rect box = level.routes[index].path.bounds();
        const Vec2 inside{std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)};
        if (!routes[index].points.empty())
            boxes.emplace_back((inside - point).length(), index);
    }
    work += 2 * std::ssize(routes);
    RoutePlace nearest;
    double least = std::numeric_limits<double>::infinity();
    std::ranges::make_heap(boxes, std::greater());
    for (; !boxes.empty() && boxes.front().first < least; boxes.pop_back()) {
        std::ranges::pop_heap(boxes, std::greater());
        const int index = boxes.back().second;
        work += std::ssize(routes[index].points);
        const double along = nearestAlong(routes[index], point);
        if (const double gap = (pointAlong(routes[index], along) - point).length(); gap < least) {
            least = gap;
            nearest = {index, along};
        }
    }
    return nearest;
}

} // namespace brickloop
