#include "gamecore/sim/motion/Resting.h"

namespace brickloop {

void resistRolling(Sprite& sprite, const Response& response, Vec2 normal, Vec2 pull)
{
    constexpr double resistance = 0.1;
    constexpr double steepestSlope = 1e-6;
    const double weight = -pull.dot(normal);
    if (response.bounciness == 0 || response.bounciness == 1 || (response.leastAngle == 0 && response.variation == 0) ||
        std::abs(pull.cross(normal)) >= steepestSlope * weight)
        return;
    const Vec2 along{-normal.y, normal.x};
    const double most = resistance * weight;
    sprite.setVelocity(sprite.velocity() - along * std::clamp(sprite.velocity().dot(along), -most, most));
}

void removeGainedEnergy(Sprite& sprite, double squaredSpeed, Vec2 pull)
{
    const double excess = sprite.speed * sprite.speed - squaredSpeed;
    if (excess <= 0)
        return;
    // First from the speed up or down, or a rolling ball would pay for its hops with its speed along the ground.
    const Vec2 down = pull.unit();
    const double falling = sprite.velocity().dot(down);
    const double kept = std::sqrt(std::max(0.0, falling * falling - excess));
    sprite.setVelocity(sprite.velocity() + down * ((falling > 0 ? kept : -kept) - falling));
    sprite.speed = std::min(sprite.speed, std::sqrt(squaredSpeed));
}

} // namespace brickloop
