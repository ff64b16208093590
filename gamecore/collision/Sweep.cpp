#include "gamecore/collision/Sweep.h"

#include "gamecore/geometry/Hull.h"

#include <limits>

namespace brickloop {

namespace {

constexpr double roundingSlack = 1e-9;
/// Sliding along a side, at most this deep in it, is no impact.
constexpr double grazeDepth = 1e-5;

/// The Minkowski difference of two pieces: the mover shrinks to the origin and the obstacle grows to match, so one
/// ray test serves every pair of shapes.
template <std::size_t capacity> class Difference {
public:
    Difference(const Convex& mover, const Convex& obstacle, Vec2 offset) : m_radius(mover.radius + obstacle.radius)
    {
        for (int fixed = 0; fixed < obstacle.count; ++fixed)
            for (int moving = 0; moving < mover.count; ++moving)
                m_points[m_count++] = obstacle.points[fixed] - mover.points[moving] - offset;
        if constexpr (capacity > Convex::maxPoints) {
            auto cloud = m_points;
            m_count = convexHull(std::span(cloud).first(m_count), m_points);
        }
    }

    /// Of two upright boxes, which needs no search for the hull.
    Difference(const Rect& mover, const Rect& obstacle, Vec2 offset) : m_count(4), m_radius(0)
    {
        const Vec2 low = obstacle.topLeft() - Vec2{mover.right, mover.bottom} - offset;
        const Vec2 high = Vec2{obstacle.right, obstacle.bottom} - mover.topLeft() - offset;
        m_points = {low, {high.x, low.y}, high, {low.x, high.y}};
    }

    Separation separation() const
    {
        Separation deepest{-std::numeric_limits<double>::infinity(), {}};
        Vec2 closest = m_points[0];
        for (int index = 0; index < edgeCount(); ++index) {
            const auto [start, along, length, normal] = edge(index);
            if (const double outside = -start.dot(normal); outside > deepest.distance)
                deepest = {outside, normal};
            const Vec2 candidate = start + along * std::clamp(-start.dot(along), 0.0, length);
            if (candidate.dot(candidate) < closest.dot(closest))
                closest = candidate;
        }
        const double distance = closest.length();
        // Facing an edge, its own normal is exact; the direction to the closest point is not.
        if (m_count > 2 && (deepest.distance <= 0 || distance - deepest.distance < 1e-12))
            return {deepest.distance - m_radius, deepest.normal};
        return {distance - m_radius, (-closest).unit()};
    }

    std::optional<Impact> sweep(Vec2 motion) const
    {
        if (staysOutside(motion))
            return std::nullopt;
        if (const Separation now = separation(); now.distance <= roundingSlack)
            return motion.dot(now.normal) < -roundingSlack ? std::optional(Impact{0, now.normal}) : std::nullopt;

        // The shape is convex, so a ray that enters by an edge enters nowhere else.
        for (int index = 0; index < edgeCount(); ++index) {
            const auto [start, along, length, normal] = edge(index);
            const double closing = -motion.dot(normal);
            const double gap = -start.dot(normal) - m_radius;
            if (closing <= 0 || gap < 0 || gap > closing)
                continue;
            const double time = gap / closing;
            const double reach = (motion * time - start).dot(along);
            if (reach >= -roundingSlack && reach <= length + roundingSlack)
                return Impact{time, normal};
        }
        return m_radius > 0 ? sweepCorners(motion) : std::nullopt;
    }

private:
    struct Edge {
        Vec2 start;
        Vec2 along;
        double length;
        Vec2 normal;
    };

    int edgeCount() const { return capacity > 1 && m_count > 1 ? m_count : 0; }

    Edge edge(int index) const
    {
        const Vec2 span = m_points[index + 1 == m_count ? 0 : index + 1] - m_points[index];
        const double length = span.length();
        const Vec2 along = length > 0 ? span / length : Vec2{1, 0};
        return {m_points[index], along, length, {along.y, -along.x}};
    }

    /// Without this, a sprite that stands flush with a row of boxes would catch on the corner of the next one.
    bool staysOutside(Vec2 motion) const
    {
        for (int index = 0; index < edgeCount(); ++index) {
            const Edge side = edge(index);
            if (-side.start.dot(side.normal) - m_radius >= -grazeDepth && motion.dot(side.normal) >= -roundingSlack)
                return true;
        }
        return false;
    }

    std::optional<Impact> sweepCorners(Vec2 motion) const
    {
        std::optional<Impact> first;
        for (int index = 0; index < m_count; ++index) {
            const Vec2 corner = m_points[index];
            const double closing = motion.dot(corner);
            const double miss = motion.cross(corner);
            const double discriminant = motion.dot(motion) * m_radius * m_radius - miss * miss;
            if (closing <= 0 || discriminant <= 0)
                continue;
            const double time = std::max(0.0, (closing - std::sqrt(discriminant)) / motion.dot(motion));
            if (time <= 1 && (!first || time < first->time))
                first = Impact{time, (motion * time - corner).unit()};
        }
        return first;
    }

    std::array<Vec2, capacity> m_points;
    int m_count = 0;
    double m_radius;
};

/// Nothing for a box that is turned, rounded or as thin as a line.
std::optional<Rect> uprightBoxOf(const Convex& piece)
{
    constexpr double thinnest = 1e-3;
    if (piece.count != 4 || piece.radius != 0)
        return std::nullopt;
    const auto& points = piece.points;
    const auto isCorner = [&](int side, int end) {
        return points[side].x == points[0].x && points[side].y == points[2].y && points[end].x == points[2].x &&
               points[end].y == points[0].y;
    };
    const Rect box{std::min(points[0].x, points[2].x), std::min(points[0].y, points[2].y),
                   std::max(points[0].x, points[2].x), std::max(points[0].y, points[2].y)};
    if ((isCorner(1, 3) || isCorner(3, 1)) && std::min(box.width(), box.height()) > thinnest)
        return box;
    return std::nullopt;
}

/// Asks a question of a Difference with just enough room: clearing the largest takes longer than testing two circles.
template <class Ask> auto askDifference(const Convex& mover, const Convex& obstacle, Vec2 offset, const Ask& ask)
{
    constexpr std::size_t most = Convex::maxPoints;
    if (mover.count == 1 && obstacle.count == 1)
        return ask(Difference<1>(mover, obstacle, offset));
    if (mover.count == 1 || obstacle.count == 1)
        return ask(Difference<most>(mover, obstacle, offset));
    if (const auto moving = uprightBoxOf(mover), fixed = uprightBoxOf(obstacle); moving && fixed)
        return ask(Difference<4>(*moving, *fixed, offset));
    return ask(Difference<2 * most * most>(mover, obstacle, offset));
}

} // namespace

Separation separation(std::span<const Convex> mover, std::span<const Convex> obstacle, Vec2 offset)
{
    Separation least{std::numeric_limits<double>::infinity(), {}};
    for (const Convex& moving : mover)
        for (const Convex& fixed : obstacle)
            if (const Separation candidate =
                    askDifference(moving, fixed, offset, [](const auto& shape) { return shape.separation(); });
                candidate.distance < least.distance)
                least = candidate;
    return least;
}

std::optional<Impact> sweep(std::span<const Convex> mover, std::span<const Convex> obstacle, Vec2 offset, Vec2 motion)
{
    std::optional<Impact> first;
    for (const Convex& moving : mover) {
        const Rect start = moving.bounds().moved(offset);
        const Rect swept = start.united(start.moved(motion)).grown(roundingSlack);
        for (const Convex& fixed : obstacle) {
            if (!swept.meets(fixed.bounds()))
                continue;
            const std::optional<Impact> impact =
                askDifference(moving, fixed, offset, [&](const auto& shape) { return shape.sweep(motion); });
            if (impact && (!first || impact->time < first->time))
                first = impact;
        }
    }
    return first;
}

} // namespace brickloop
