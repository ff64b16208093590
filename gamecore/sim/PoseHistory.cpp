#include "gamecore/sim/PoseHistory.h"

#include "gamecore/sim/Tick.h"

namespace brickloop {

namespace {

bool liesBetween(const PoseHistory::Point& first, const PoseHistory::Point& middle, const PoseHistory::Point& last)
{
    constexpr double tolerance = 0.01;
    if (first.time == middle.time || first.hiddenGates != middle.hiddenGates || first.rotation != middle.rotation ||
        middle.rotation != last.rotation || first.scale != middle.scale || middle.scale != last.scale)
        return false;
    const double share = (middle.time - first.time) / (last.time - first.time);
    return (blend(first.position, last.position, share) - middle.position).length() < tolerance;
}

/// Looks must never stop a game, so the work has a budget of its own and a condition that faults hides nothing.
std::uint32_t hiddenGatesOf(const CompiledDrawing& drawing, const Context& context)
{
    std::uint32_t hiddenGates = 0;
    for (const LivePart& part : std::span(drawing.liveParts).first(drawing.partsUpToLastGate)) {
        try {
            hiddenGates |= part.gate == 0 || part.shownIf.holds(context) ? 0 : part.gate;
        } catch (const Fault&) {
            break;
        }
    }
    return hiddenGates;
}

void extendPoseHistory(std::vector<PoseHistory::Point>& points, const Sprite& sprite, std::uint32_t hiddenGates,
                       const Tick& tick)
{
    const PoseHistory::Point now{tick.world.time, sprite.position, sprite.rotation, sprite.scale, hiddenGates};
    if (!points.empty() && points.back().time == now.time)
        return;
    if (points.empty())
        points.push_back(
            {now.time - tick.seconds, sprite.previousPosition, sprite.previousRotation, sprite.scale, hiddenGates});
    else if (points.back().position != sprite.previousPosition)
        points.push_back({points.back().time, sprite.previousPosition, sprite.previousRotation, sprite.scale,
                          points.back().hiddenGates});
    if (points.size() > 1 && liesBetween(points[points.size() - 2], points.back(), now))
        points.pop_back();
    points.push_back(now);
}

} // namespace

std::pair<Transform, Transform> PoseHistory::during(double from, double to) const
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

bool PoseHistory::wasShown(std::uint32_t gates, double time) const
{
    constexpr double slack = 1e-6;
    const auto next = std::ranges::upper_bound(points.begin() + 1, points.end(), time + slack, {}, &Point::time);
    return time + slack >= since && (std::prev(next)->hiddenGates & gates) == 0;
}

Rect PoseHistory::bounds() const
{
    Rect all = Rect::at(points.front().position);
    for (const Point& point : points)
        all = all.united(Rect::at(point.position));
    return all;
}

void recordPoseHistories(Tick& tick)
{
    const Program& program = tick.program;
    World& world = tick.world;
    if (!program.hasEmitters)
        return;
    std::int64_t steps = 0;
    for (int index = 0; index < world.spriteCount(); ++index) {
        const Sprite& sprite = tick.sprite(index);
        if (sprite.drawing < 0 || program.drawings[sprite.drawing].particleSeconds == 0 ||
            (world.poseHistories.size() >= limits::trails && !world.poseHistories.contains(sprite.id)))
            continue;
        PoseHistory& poseHistory = world.poseHistories[sprite.id];
        const double beforeLastTick = world.time - 1.5 * tick.seconds;
        if (poseHistory.points.empty() || poseHistory.drawing != sprite.drawing ||
            poseHistory.points.back().time < beforeLastTick)
            poseHistory = {.since = sprite.born < beforeLastTick ? world.time : sprite.born};
        Context context = tick.context(index);
        context.steps = &steps;
        extendPoseHistory(poseHistory.points, sprite, hiddenGatesOf(program.drawings[sprite.drawing], context), tick);
        poseHistory.drawing = sprite.drawing;
        poseHistory.storyboard = program.idleStoryboard(sprite.type, sprite.drawing);
        poseHistory.playback = sprite.playback;
        poseHistory.layer = sprite.layer;
        poseHistory.opacity = sprite.opacity;
        poseHistory.tint = program.tintOf(sprite);
        poseHistory.born = sprite.born;
    }
    for (auto each = world.poseHistories.begin(); each != world.poseHistories.end();) {
        std::vector<PoseHistory::Point>& points = each->second.points;
        // A frame shows a moment up to a tick before the last.
        const double oldest = world.time - program.drawings[each->second.drawing].particleSeconds - 2 * tick.seconds;
        while (points.size() > 2 && points[1].time < oldest)
            points.erase(points.begin());
        each = points.back().time < oldest ? world.poseHistories.erase(each) : std::next(each);
    }
}

} // namespace brickloop
