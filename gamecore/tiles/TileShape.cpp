#include "gamecore/tiles/TileShape.h"

#include "gamecore/collision/Shape.h"

namespace brickloop {

Result<std::vector<Convex>> tilePieces(const Path& outline, Vec2 size)
{
    using Kind = Path::Segment::Kind;
    const std::vector<Path::Segment>& segments = outline.segments();
    if (segments.empty())
        return std::vector{Convex::box(Rect::ofSize(size))};
    if (std::ranges::count_if(segments, [](const auto& each) { return each.kind != Kind::Close; }) >
        limits::outlinePoints)
        return failure("A tile's shape can have at most {} corners.", limits::outlinePoints);
    std::vector<Convex> pieces;
    std::vector<Vec2> corners;
    const auto endLine = [&] {
        for (std::size_t index = 1; index < corners.size(); ++index)
            pieces.push_back({{corners[index - 1], corners[index]}, 2, 0});
        corners.clear();
    };
    for (const Path::Segment& segment : segments) {
        if (segment.kind == Kind::Move)
            endLine();
        if (segment.kind != Kind::Close) {
            if (corners.empty() || corners.back() != segment.end)
                corners.push_back(segment.end);
            continue;
        }
        if (corners.size() > 1 && corners.front() == corners.back())
            corners.pop_back();
        auto polygon = convexPieces({.kind = Shape::Kind::Polygon, .outline = Path::polygon(corners)});
        if (!polygon)
            return polygon;
        pieces.insert(pieces.end(), polygon->begin(), polygon->end());
        corners.clear();
    }
    endLine();
    return pieces;
}

} // namespace brickloop
