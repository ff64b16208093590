#include "tests/bots/Bot.h"

namespace brickloop {

namespace {

/// Waits where the ball will arrive, a little aside, so as to return it steeply away from the computer.
struct PongBot {
    Input operator()(const Play& play) const
    {
        const Sprite* ball = play.first("Ball");
        if (!ball || ball->velocity().x >= 0)
            return {};
        constexpr double radius = 8;
        const Sprite& paddle = *play.first("Player");
        const double room = play.program->game.viewSize().y - 2 * radius;
        const double seconds = (paddle.position.x + 2 * radius - ball->position.x) / ball->velocity().x;
        const double unfolded = ball->position.y - radius + ball->velocity().y * seconds;
        const double arrival = radius + std::abs(std::remainder(unfolded, 2 * room));
        const double miss = arrival + (arrival < room / 2 ? 28 : -28) - paddle.position.y;
        return std::abs(miss) < 5 ? Input() : play.holding({miss < 0 ? "up" : "down"});
    }
};

} // namespace

BRICKLOOP_BOT("pong", PongBot)

} // namespace brickloop
