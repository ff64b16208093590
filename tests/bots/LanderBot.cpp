#include "tests/bots/Bot.h"

namespace brickloop {

namespace {

/// Keeps its height until it is over the pad, then sinks upright. It decides ten times a second.
struct LanderBot {
    static constexpr int ticksPerDecision = 6;

    Input decision;

    static Input decide(const Play& play)
    {
        const Sprite* lander = play.first("Lander");
        if (!lander)
            return {};
        const Vec2 way = play.first("Pad")->position - lander->position;
        const Vec2 wanted{std::clamp(way.x * 0.3, -50.0, 50.0), std::abs(way.x) > 40 ? 4 : 15 + way.y * 0.12};
        const double lean = way.y < 45 ? 0 : std::clamp((wanted.x - lander->velocity().x) * 1.5, -30.0, 30.0);
        const double turn = wrapDegrees(lean - 90 - lander->rotation);
        Names held;
        if (std::abs(turn) > 6)
            held.emplace_back(turn < 0 ? "left" : "right");
        if (lander->velocity().y > wanted.y)
            held.emplace_back("thrust");
        return play.holding(held);
    }

    Input operator()(const Play& play)
    {
        if (play.world.ticks % ticksPerDecision == 0)
            decision = decide(play);
        return decision;
    }
};

} // namespace

BRICKLOOP_BOT("lander", LanderBot)

} // namespace brickloop
