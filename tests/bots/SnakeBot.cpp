#include "tests/bots/Bot.h"

namespace brickloop {
namespace {

/// Takes the free step that leads closest to the apple.
struct SnakeBot {
    Input operator()(const Play& play) const
    {
        constexpr double cell = 20;
        constexpr Rect field{0, 0, 640, 480};
        const Vec2 head = play.first("Head")->position;
        const std::vector<const Sprite*> body = play.sprites("Body");
        std::string best;
        double least = limits::magnitude;
        for (const auto& [input, way] :
             {std::pair("left", Vec2{-1, 0}), {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}}) {
            const Vec2 next = head + way * cell;
            const bool isTaken =
                std::ranges::any_of(body, [&](const Sprite* part) { return (part->position - next).length() < 1; });
            if (const double distance = (play.first("Apple")->position - next).length();
                !isTaken && field.contains(next) && distance < least) {
                least = distance;
                best = input;
            }
        }
        return play.holding({best});
    }
};

BRICKLOOP_BOT("snake", SnakeBot)

} // namespace

} // namespace brickloop
