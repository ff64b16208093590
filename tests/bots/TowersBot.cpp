#include "tests/bots/Bot.h"

namespace brickloop {
namespace {

/// Drags a tower to the next of some good places whenever it can pay.
struct TowersBot {
    std::size_t built = 0;
    int ticksHeld = 0;

    Input operator()(const Play& play)
    {
        constexpr std::array<Vec2, 6> places{{{220, 300}, {420, 180}, {180, 180}, {300, 260}, {500, 220}, {100, 180}}};
        constexpr int ticksToDrag = 20;
        if (built == places.size() || (ticksHeld == 0 && play.variable("gold") < 10))
            return {};
        const Vec2 pointer = blend({40, 440}, places.at(built), static_cast<double>(ticksHeld) / ticksToDrag);
        const bool isDown = ticksHeld++ < ticksToDrag;
        if (!isDown) {
            ticksHeld = 0;
            ++built;
        }
        return {.pointer = Vec2{std::round(pointer.x), std::round(pointer.y)}, .pointerDown = isDown};
    }
};

BRICKLOOP_BOT("towers", TowersBot)

} // namespace

} // namespace brickloop
