#include "gamecore/sim/motion/Rebound.h"

namespace brickloop {

namespace {

bool leavesAll(Vec2 heading, std::span<const Surface> surfaces)
{
    return std::ranges::all_of(surfaces, [&](const Surface& surface) { return heading.dot(surface.normal) > 0.01; });
}

/// Turns a heading that comes too nearly straight back, which could repeat for ever between parallel walls.
Vec2 awayFromNormal(Vec2 heading, Vec2 normal, double leastAngle, Random& random)
{
    if (leastAngle <= 0 || heading.dot(normal) <= cosDegrees(leastAngle))
        return heading;
    const double lean = normal.cross(heading);
    const bool clockwise = lean == 0 ? random.below(2) == 0 : lean > 0;
    return normal.rotated(clockwise ? leastAngle : -leastAngle);
}

} // namespace

void rebound(Sprite& sprite, std::span<const Surface> surfaces, Random& random)
{
    // Only surfaces still being approached count; otherwise a ball that hits a seam would reverse twice.
    const Surface* last = nullptr;
    for (const Surface& surface : surfaces) {
        const double approach = sprite.heading.dot(surface.normal);
        if (approach >= 0 || sprite.speed == 0)
            continue;
        const double closing =
            surface.sinking > 0 ? std::min(0.0, approach + surface.sinking / sprite.speed) : approach;
        const Vec2 turned = sprite.heading - surface.normal * (closing * (1 + surface.response.bounciness));
        if (surface.response.bounciness == 1)
            sprite.heading = turned.unit();
        else
            sprite.setVelocity(turned.length() < 1e-9 ? Vec2() : turned * sprite.speed);
        last = &surface;
    }
    if (!last || last->response.bounciness == 0)
        return;

    const Response& response = last->response;
    Vec2 wanted = last->aim.value_or(sprite.heading);
    if (response.variation > 0)
        wanted = wanted.rotated(random.between(-response.variation, response.variation));
    if (!last->aim)
        wanted = awayFromNormal(wanted, last->normal, response.leastAngle, random);
    if (wanted != sprite.heading && leavesAll(wanted, surfaces))
        sprite.heading = wanted.unit();
}

std::optional<Vec2> aimedDirection(const Sprite& obstacle, const Rect& shapeBounds, double spread, Vec2 point,
                                   Vec2 normal)
{
    const Rect box = Transform::pose({}, 0, obstacle.scale).mapBounds(shapeBounds);
    const bool isWide = box.width() >= box.height();
    const Vec2 along = Vec2::fromAngle(obstacle.rotation + (isWide ? 0 : 90));
    const Vec2 across{-along.y, along.x};
    const double facing = normal.dot(across);
    const double halfLength = std::max(box.width(), box.height()) / 2;
    if (std::abs(facing) < 0.05 || halfLength == 0)
        return std::nullopt;
    const double fromCenter = (point - box.center().rotated(obstacle.rotation)).dot(along);
    const double angle = spread * std::clamp(fromCenter / halfLength, -1.0, 1.0);
    return across * (facing > 0 ? 1 : -1) * cosDegrees(angle) + along * sinDegrees(angle);
}

} // namespace brickloop
