#include "tests/bots/Bot.h"

namespace brickloop {

namespace {

/// Clicks on the clown about as often as a person could.
struct ClownBot {
    Input operator()(const Play& play) const
    {
        constexpr int ticksBetweenClicks = 75;
        const Sprite* clown = play.first("Clown");
        if (!clown || (play.world.ticks + 1) % ticksBetweenClicks != 0)
            return {.pointer = play.world.input.pointer};
        return {.pointer = Vec2{std::round(clown->position.x), std::round(clown->position.y)}, .pointerDown = true};
    }
};

BRICKLOOP_BOT("clown", ClownBot)

} // namespace

} // namespace brickloop
