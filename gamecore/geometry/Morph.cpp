#include "gamecore/geometry/Morph.h"

#include <limits>

namespace brickloop {

namespace {

using Bezier = std::array<Vec2, 4>;

/// One figure of a path. It has at least one curve.
struct Contour {
    std::vector<Bezier> curves;
    bool isClosed = false;
};

std::vector<Contour> contoursOf(const Path& path)
{
    using Kind = Path::Segment::Kind;
    std::vector<Contour> contours;
    Vec2 at;
    bool isNew = true;
    for (const auto& [kind, end, controls] : path.segments()) {
        if (kind != Kind::Move && (kind != Kind::Close || at != end)) {
            if (std::exchange(isNew, false))
                contours.emplace_back();
            contours.back().curves.push_back(kind == Kind::Cubic
                                                 ? Bezier{at, controls[0], controls[1], end}
                                                 : Bezier{at, blend(at, end, 1.0 / 3), blend(at, end, 2.0 / 3), end});
        }
        if (kind == Kind::Close && !isNew)
            contours.back().isClosed = true;
        isNew = isNew || kind == Kind::Move || kind == Kind::Close;
        at = end;
    }
    return contours;
}

/// Splits the curve at a fraction: returns the first piece, and leaves the second in `curve`.
Bezier takeStart(Bezier& curve, double fraction)
{
    const auto between = [&](Vec2 one, Vec2 another) { return blend(one, another, fraction); };
    const Vec2 first = between(curve[0], curve[1]);
    const Vec2 middle = between(curve[1], curve[2]);
    const Vec2 last = between(curve[2], curve[3]);
    const Vec2 cut = between(between(first, middle), between(middle, last));
    const Bezier start{curve[0], first, between(first, middle), cut};
    curve = {cut, between(middle, last), last, curve[3]};
    return start;
}

void subdivide(Contour& contour, std::uint64_t count)
{
    const std::vector<Bezier> whole = std::exchange(contour.curves, {});
    for (std::uint64_t index = 0; index < whole.size(); ++index) {
        Bezier rest = whole[index];
        for (auto pieces = (index + 1) * count / whole.size() - index * count / whole.size(); pieces > 1; --pieces)
            contour.curves.push_back(takeStart(rest, 1.0 / static_cast<double>(pieces)));
        contour.curves.push_back(rest);
    }
}

/// Gives a closed contour the direction and the first node with which its nodes have least far to go.
void turnToMatch(std::vector<Bezier>& curves, const std::vector<Bezier>& model)
{
    constexpr std::size_t mostTries = 32;
    std::vector<Bezier> reversed(curves.rbegin(), curves.rend());
    for (Bezier& curve : reversed)
        std::ranges::reverse(curve);
    double least = std::numeric_limits<double>::infinity();
    std::pair<const std::vector<Bezier>*, std::size_t> best{&curves, 0};
    for (const std::vector<Bezier>* tried : {&curves, &reversed}) {
        for (std::size_t start = 0; start < model.size(); start += model.size() / mostTries + 1) {
            double sum = 0;
            for (std::size_t index = 0; index < model.size(); ++index) {
                const Vec2 way = (*tried)[(start + index) % model.size()][0] - model[index][0];
                sum += way.dot(way);
            }
            if (sum < least)
                std::tie(least, best) = std::pair(sum, std::pair(tried, start));
        }
    }
    curves = *best.first;
    std::ranges::rotate(curves, curves.begin() + static_cast<std::ptrdiff_t>(best.second));
}

/// What a contour with no counterpart grows from.
Contour shrunkToAPoint(Contour contour)
{
    Rect bounds = Rect::at(contour.curves.front()[0]);
    for (const Bezier& curve : contour.curves)
        bounds = bounds.united(Rect::at(curve[3]));
    for (Bezier& curve : contour.curves)
        curve.fill(bounds.center());
    return contour;
}

} // namespace

std::string morph(const Path& from, const Path& to, double fraction)
{
    const std::vector<Contour> starts = contoursOf(from);
    const std::vector<Contour> ends = contoursOf(to);
    std::string text;
    std::size_t segments = 0;
    for (std::size_t index = 0; index < std::max(starts.size(), ends.size()); ++index) {
        Contour start = index < starts.size() ? starts[index] : shrunkToAPoint(ends[index]);
        Contour end = index < ends.size() ? ends[index] : shrunkToAPoint(start);
        const std::size_t count = std::max(start.curves.size(), end.curves.size());
        if (start.curves.size() != end.curves.size()) {
            subdivide(start, count);
            subdivide(end, count);
            if (start.isClosed && end.isClosed)
                turnToMatch(end.curves, start.curves);
        }
        const auto point = [&](std::size_t curve, std::size_t control) {
            const Vec2 place = blend(start.curves[curve].at(control), end.curves[curve].at(control), fraction);
            const auto number = [](double value) {
                return formatNumber(std::clamp(value, -limits::magnitude, limits::magnitude), 3);
            };
            return number(place.x) + "," + number(place.y) + " ";
        };
        text += "M" + point(0, 0);
        for (std::size_t curve = 0; curve < count; ++curve)
            text += "C" + point(curve, 1) + point(curve, 2) + point(curve, 3);
        text += (fraction < 0.5 ? start : end).isClosed ? "Z " : "";
        segments += count + 2;
    }
    return segments > limits::pathSegments ? (fraction < 1 ? from : to).text() : text;
}

} // namespace brickloop
