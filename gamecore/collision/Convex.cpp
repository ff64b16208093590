#include "gamecore/collision/Convex.h"

namespace brickloop {

Convex Convex::box(const Rect& rect)
{
    return {
        {Vec2{rect.left, rect.top}, {rect.right, rect.top}, {rect.right, rect.bottom}, {rect.left, rect.bottom}}, 4, 0};
}

Convex Convex::transformed(const Transform& transform) const
{
    Convex result = *this;
    for (int index = 0; index < count; ++index)
        result.points[index] = transform.map(points[index]);
    const double area = transform.xAxis.cross(transform.yAxis);
    if (area < 0)
        std::reverse(result.points.begin(), result.points.begin() + count);
    else if (area == 0)
        result = circle(transform.offset, 0);
    if (radius > 0)
        result.radius = radius * std::max(transform.xAxis.length(), transform.yAxis.length());
    return result;
}

Rect Convex::bounds() const
{
    Rect rect = Rect::at(points[0]);
    for (int index = 1; index < count; ++index)
        rect = rect.united(Rect::at(points[index]));
    return rect.grown(radius);
}

Rect boundsOf(std::span<const Convex> pieces)
{
    Rect box = pieces.front().bounds();
    for (const Convex& piece : pieces.subspan(1))
        box = box.united(piece.bounds());
    return box;
}

} // namespace brickloop
