#include "gamecore/geometry/Hull.h"

#include <algorithm>

namespace brickloop {

int convexHull(std::span<Vec2> points, std::span<Vec2> hull)
{
    if (points.empty())
        return 0;
    std::ranges::sort(points, [](Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    int count = 0;
    const auto isNeedless = [](Vec2 before, Vec2 corner, Vec2 after) {
        // Rounding shuffles the points of an upright side, so a line that doubles back has a true corner at its end.
        const double turn = (corner - before).cross(after - before);
        return turn <= 0 || (turn <= 1e-9 && (corner - before).dot(after - corner) > -1e-9);
    };
    const auto extend = [&](Vec2 point, int kept) {
        while (count > kept && isNeedless(hull[count - 2], hull[count - 1], point))
            --count;
        hull[count++] = point;
    };
    for (const Vec2 point : points)
        extend(point, 1);
    const int firstHalf = count;
    for (std::size_t index = points.size() - 1; index-- > 0;)
        extend(points[index], firstHalf);
    return std::max(1, count - 1);
}

} // namespace brickloop
