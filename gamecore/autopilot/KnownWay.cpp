#include "gamecore/autopilot/KnownWay.h"

namespace brickloop {

KnownWay::KnownWay(Pilot& pilot, std::span<const Input> win) : m_pace(pilot.briefing.pace)
{
    if (pilot.briefing.goals.destinations.empty())
        return;
    World world = pilot.briefing.start;
    for (std::size_t tick = 0; tick < win.size() && pilot.advance(world, win[tick]) == Rollout::End::Open; ++tick) {
        const Standing standing = pilot.gauge.measure(world, 0, world.lastId);
        if (standing.leader < 0)
            continue;
        const Point point{world.sprites[standing.leader].position, standing.situation};
        const auto isWithin = [&](double squares) {
            return [&, squares](const Point& known) {
                return known.situation == point.situation &&
                       (known.position - point.position).length() < squares * m_pace;
            };
        };
        if (const auto earlier = std::ranges::find_if(m_points, isWithin(0.5)); earlier != m_points.end())
            m_points.erase(earlier + 1, m_points.end());
        else if (m_points.empty() || !isWithin(1)(m_points.back()))
            m_points.push_back(point);
    }
}

KnownWay::Mark KnownWay::follow(const Mark& mark, const World& world, const Standing& standing) const
{
    constexpr int longestStride = 10;
    // Of points that are about as near, the later one counts.
    constexpr double slack = 0.75;
    if (isEmpty() || standing.leader < 0)
        return mark;
    const Vec2 position = world.sprites[standing.leader].position;
    const auto distanceTo = [&](int point) { return (m_points[point].position - position).length() / m_pace; };
    const auto isBarred = [&](int point) {
        const std::uint64_t after = m_points[point].situation;
        return after != m_points[point - 1].situation && after != standing.situation &&
               standing.situation == mark.situation && distanceTo(point) > slack;
    };
    int last = mark.point;
    while (last < mark.point + longestStride && last + 1 < std::ssize(m_points) && !isBarred(last + 1))
        ++last;
    double least = std::numeric_limits<double>::max();
    for (int point = 0; point <= last; ++point)
        least = std::min(least, distanceTo(point));
    int point = last;
    while (distanceTo(point) > least + slack)
        --point;
    const int next = std::min(point + 1, static_cast<int>(m_points.size()) - 1);
    return {point, distanceTo(next), standing.situation};
}

} // namespace brickloop
