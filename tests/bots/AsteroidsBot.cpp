#include "tests/bots/Aiming.h"
#include "tests/bots/Bot.h"

namespace brickloop {

namespace {

/// Shoots at what is near and needs little turning, and flies after what is out of range.
struct AsteroidsBot {
    static constexpr double laserSpeed = 720;

    static Vec2 wayToBestTarget(const Play& play, const Sprite& ship)
    {
        const auto cost = [&](const Sprite* target) {
            const Vec2 way = target->position + target->velocity() * 0.5 - ship.position;
            return way.length() + 1.2 * std::abs(wrapDegrees(way.angle() - ship.rotation));
        };
        return wayToIntercept(ship.position, *std::ranges::min(play.sprites("#target"), {}, cost), laserSpeed);
    }

    Input operator()(const Play& play) const
    {
        const Sprite* ship = play.first("Ship");
        if (!ship || play.count("#target") == 0)
            return {};
        const Vec2 way = wayToBestTarget(play, *ship);
        const double turn = wrapDegrees(way.angle() - ship->rotation);
        Names held{"fire"};
        if (std::abs(turn) > std::max(3.0, atan2Degrees(18, way.length())))
            held.emplace_back(turn < 0 ? "left" : "right");
        if (way.length() > 330 && std::abs(turn) < 30 && play.world.ticks % 90 < 15)
            held.emplace_back("thrust");
        return play.holding(held);
    }
};

} // namespace

BRICKLOOP_BOT("asteroids", AsteroidsBot)

} // namespace brickloop
