#include "gamecore/sim/Wake.h"

#include "gamecore/sim/Tick.h"

namespace brickloop {

namespace {

bool liesBetween(const Wake::Point& first, const Wake::Point& middle, const Wake::Point& last)
{
    constexpr double tolerance = 0.01;
    if (first.time == middle.time || first.rotation != middle.rotation || middle.rotation != last.rotation ||
        first.scale != middle.scale || middle.scale != last.scale)
        return false;
    const double share = (middle.time - first.time) / (last.time - first.time);
    return (blend(first.position, last.position, share) - middle.position).length() < tolerance;
}

void extendWake(std::vector<Wake::Point>& points, const Sprite& sprite, const Tick& tick)
{
    const Wake::Point now{tick.world.time, sprite.position, sprite.rotation, sprite.scale};
    if (!points.empty() && points.back().time == now.time)
        return;
    if (points.empty())
        points.push_back({now.time - tick.seconds, sprite.previousPosition, sprite.previousRotation, sprite.scale});
    else if (points.back().position != sprite.previousPosition)
        points.push_back({points.back().time, sprite.previousPosition, sprite.previousRotation, sprite.scale});
    if (points.size() > 1 && liesBetween(points[points.size() - 2], points.back(), now))
        points.pop_back();
    points.push_back(now);
}

} // namespace

std::pair<Transform, Transform> Wake::during(double from, double to) const
{
    const auto next = std::ranges::upper_bound(points.begin() + 1, points.end() - 1, (from + to) / 2, {}, &Point::time);
    const Point& before = *std::prev(next);
    const auto poseAt = [&](double time) {
        const double length = next->time - before.time;
        const double share = length > 0 ? std::clamp((time - before.time) / length, 0.0, 1.0) : 1;
        return Transform::pose(blend(before.position, next->position, share),
                               before.rotation + wrapDegrees(next->rotation - before.rotation) * share, next->scale);
    };
    return {poseAt(from), poseAt(to)};
}

Rect Wake::bounds() const
{
    Rect all = Rect::at(points.front().position);
    for (const Point& point : points)
        all = all.united(Rect::at(point.position));
    return all;
}

void recordWakes(Tick& tick)
{
    const Program& program = tick.program;
    World& world = tick.world;
    if (!program.hasEmitters)
        return;
    for (const Sprite& sprite : world.sprites) {
        if (sprite.drawing < 0 || program.drawings[sprite.drawing].particleSeconds == 0 ||
            (world.wakes.size() >= limits::trails && !world.wakes.contains(sprite.id)))
            continue;
        Wake& wake = world.wakes[sprite.id];
        extendWake(wake.points, sprite, tick);
        wake.drawing = sprite.drawing;
        wake.storyboard = program.idleStoryboard(sprite.type, sprite.drawing);
        wake.layer = sprite.layer;
        wake.tint = sprite.isTinted ? sprite.tint : program.game.types[sprite.type]->tint;
        wake.born = sprite.born;
    }
    for (auto each = world.wakes.begin(); each != world.wakes.end();) {
        std::vector<Wake::Point>& points = each->second.points;
        // A frame shows a moment up to a tick before the last.
        const double oldest = world.time - program.drawings[each->second.drawing].particleSeconds - 2 * tick.seconds;
        while (points.size() > 2 && points[1].time < oldest)
            points.erase(points.begin());
        each = points.back().time < oldest ? world.wakes.erase(each) : std::next(each);
    }
}

} // namespace brickloop
