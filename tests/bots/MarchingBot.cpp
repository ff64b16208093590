#include "tests/bots/Bot.h"

namespace brickloop {
namespace {

/// Keeps firing, steps away from bombs, and else stays under the nearest invader.
struct MarchingBot {
    Input operator()(const Play& play) const
    {
        const Vec2 cannon = play.first("Cannon")->position;
        for (const Sprite* bomb : play.sprites("Bomb"))
            if (std::abs(bomb->position.x - cannon.x) < 30 && bomb->position.y > 360)
                return play.holding({"fire", bomb->position.x < cannon.x ? "right" : "left"});
        const std::vector<const Sprite*> invaders = play.sprites("Invader");
        if (invaders.empty())
            return {};
        const auto distance = [&](const Sprite* invader) { return (invader->position - cannon).length(); };
        const double way = std::ranges::min(invaders, {}, distance)->position.x + 2 * play.variable("step") - cannon.x;
        return play.holding({"fire", way > 5 ? "right" : way < -5 ? "left" : ""});
    }
};

BRICKLOOP_BOT("marching", MarchingBot)

} // namespace

} // namespace brickloop
