#include "gamecore/geometry/PortableMath.h"
#include "tests/bots/Bot.h"

namespace brickloop {

namespace {

/// Moves the pointer once for each ball or bonus that arrives, which keeps its replays short.
class BrickBreaker {
public:
    struct Selectors {
        std::string paddle;
        std::string ball;
        std::string heldBall;
        std::string breakable;
        std::string bonus;
    };

    explicit BrickBreaker(Selectors selectors) : m_selectors(std::move(selectors)) {}

    Input operator()(const Play& play)
    {
        // Serving takes a new press. At other times fire stays down, for the gun.
        const bool letsGo = play.count(m_selectors.heldBall) > 0 && play.world.input.held != 0;
        Input input = letsGo ? Input() : play.holding({"fire"});
        input.pointer = play.world.input.pointer;

        const Sprite& paddle = *play.first(m_selectors.paddle);
        const Sprite* ball = arriving(play.sprites(m_selectors.ball), paddle);
        const Sprite* next = ball ? ball : arriving(play.sprites(m_selectors.bonus), paddle);
        if (next && next->id != m_met) {
            const Vec2 landing = next->position + next->velocity() * secondsToLand(*next, paddle);
            input.pointer = Vec2{std::round(landing.x - (ball ? aimOffset(play, landing) : 0)), paddle.position.y};
        }
        m_met = next ? next->id : 0;
        return input;
    }

private:
    static double secondsToLand(const Sprite& falling, const Sprite& paddle)
    {
        constexpr double reach = 13;
        return (paddle.position.y - reach - falling.position.y) / falling.velocity().y;
    }

    static const Sprite* arriving(const std::vector<const Sprite*>& sprites, const Sprite& paddle)
    {
        const auto found = std::ranges::find_if(sprites, [&](const Sprite* sprite) {
            return sprite->velocity().y > 0 && secondsToLand(*sprite, paddle) > 0 &&
                   secondsToLand(*sprite, paddle) < 3 * tickSeconds;
        });
        return found == sprites.end() ? nullptr : *found;
    }

    /// How far from the paddle's middle the ball should land. Some shots are wild, to get behind walls.
    double aimOffset(const Play& play, Vec2 landing)
    {
        constexpr double widest = 32;
        constexpr double pixelsPerDegree = 40.0 / 60;
        const std::vector<const Sprite*> bricks = play.sprites(m_selectors.breakable);
        if (bricks.empty() || m_random.below(5) == 0)
            return m_random.between(-widest, widest);
        const Vec2 way = bricks[m_random.below(static_cast<int>(bricks.size()))]->position - landing;
        return std::clamp(atan2Degrees(way.x, -way.y) * pixelsPerDegree, -widest, widest);
    }

    Selectors m_selectors;
    Random m_random{1};
    SpriteId m_met = 0;
};

struct BreakoutBot : BrickBreaker {
    BreakoutBot() : BrickBreaker({"Paddle", "Ball", "Held ball", "#breakable", "#bonus"}) {}
};

/// Plays imported LBreakout levels.
struct BrickSetBot : BrickBreaker {
    BrickSetBot() : BrickBreaker({"#lb-paddle", "#lb-flying", "LB held ball", "#lb-breakable", "#lb-bonus"}) {}
};

BRICKLOOP_BOT("breakout", BreakoutBot)
BRICKLOOP_BOT("lbreakout", BrickSetBot)

} // namespace

} // namespace brickloop
