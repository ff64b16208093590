#include "tests/bots/Bot.h"

namespace brickloop {

namespace {

/// Hunts the nearest UFO, and fetches repair kits when hurt. It decides only five times a second, as a person might.
struct InvadersBot {
    static constexpr int ticksPerDecision = 12;
    static constexpr double bulletSpeed = 900;

    Input decision;

    static const Sprite* nearestTo(const Play& play, Vec2 place, const std::string& selector)
    {
        const std::vector<const Sprite*> all = play.sprites(selector);
        const auto distance = [&](const Sprite* sprite) { return (sprite->position - place).length(); };
        return all.empty() ? nullptr : std::ranges::min(all, {}, distance);
    }

    /// To where a bullet would meet the target.
    static Vec2 wayToIntercept(Vec2 from, const Sprite& target)
    {
        const Vec2 direct = target.position - from;
        Vec2 way = direct;
        for (int refinement = 0; refinement < 3; ++refinement)
            way = direct + target.velocity() * (way.length() / bulletSpeed);
        return way;
    }

    static Input decide(const Play& play)
    {
        const Sprite* helicopter = play.first("Helicopter");
        if (!helicopter)
            return {};
        const Vec2 place = helicopter->position;
        const Sprite* kit = play.variable("health") < 70 ? nearestTo(play, place, "Repair kit") : nullptr;
        const Sprite* goal = kit ? kit : nearestTo(play, place, "#ufo");
        if (!goal)
            return {};
        const Vec2 way = wayToIntercept(place, *goal);
        const Sprite* plasma = nearestTo(play, place, "Plasma");
        Names held;
        if (way.length() < 550)
            held.emplace_back("fire");
        if (kit || way.length() > 380 || (plasma && (plasma->position - place).length() < 200 && way.length() > 180))
            held.emplace_back("accelerate");
        Input input = play.holding(held);
        const Vec2 pointer = place + way.unit() * 280 - play.world.camera.position;
        input.pointer = Vec2{std::round(pointer.x), std::round(pointer.y)};
        return input;
    }

    Input operator()(const Play& play)
    {
        if (play.world.ticks % ticksPerDecision == 0)
            decision = decide(play);
        return decision;
    }
};

} // namespace

BRICKLOOP_BOT("invaders", InvadersBot)

} // namespace brickloop
