#include "gamecore/geometry/Hull.h"

#include <algorithm>

namespace brickloop {

int convexHull(std::span<Vec2> points, std::span<Vec2> hull)
{
    if (points.empty())
        return 0;
    std::ranges::sort(points, [](Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    int count = 0;
    const auto extend = [&](Vec2 point, int kept) {
        while (count > kept && (hull[count - 1] - hull[count - 2]).cross(point - hull[count - 2]) <= 1e-9)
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
