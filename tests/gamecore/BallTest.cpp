#include "gamecore/collision/Sweep.h"
#include "gamecore/geometry/Hull.h"
#include "tests/gamecore/GameBuilding.h"

#include <set>

namespace brickloop {

/// Fast balls against bricks, paddles and concave outlines.
class BallTest : public QObject {
    Q_OBJECT

    static constexpr double topSpeed = 50'000;

    /// Every ball is 12 across. "Mirror" bounces exactly, and nothing holds it in the level.
    static Game ballGame()
    {
        static const Game game = playableGame(R""("variables": {"hits": 0},
        "types": [
          {"name": "Brick", "tags": ["solid"], "shape": {"kind": "box", "width": 40, "height": 20}},
          {"name": "Soft brick", "tags": ["solid"], "shape": {"kind": "box", "width": 40, "height": 20},
           "rules": [{"when": {"kind": "collision", "with": "#ball"}, "do": [{"kind": "destroy"}]}]},
          {"name": "Cup", "tags": ["solid"], "shape": {"kind": "polygon",
           "outline": "M-100,-100 L-98,-100 L-98,60 L-40,98 L0,20 L5,98 L98,98 L98,-100 L100,-100 V100 H-100 Z"}},
          {"name": "Lid", "tags": ["solid"], "shape": {"kind": "box", "y": -101, "width": 200, "height": 2}},
          {"name": "Paddle", "tags": ["solid"], "shape": {"kind": "box", "width": 80, "height": 14},
           "behaviours": [{"kind": "follow-pointer", "axes": "horizontal"}, {"kind": "aim-bounces"},
                          {"kind": "edges", "policy": "stop"}, {"kind": "blocked", "by": "Brick"}]},
          {"name": "Ball", "tags": ["ball"], "shape": {"kind": "circle", "radius": 6},
           "behaviours": [{"kind": "bounce", "off": "#solid"}, {"kind": "edges", "policy": "bounce"}]},
          {"name": "Cube", "tags": ["ball"], "shape": {"kind": "box", "width": 12, "height": 12},
           "behaviours": [{"kind": "bounce", "off": "#solid"}, {"kind": "edges", "policy": "bounce"}]},
          {"name": "Mirror", "tags": ["ball"], "shape": {"kind": "circle", "radius": 6},
           "behaviours": [{"kind": "bounce", "off": "#solid", "leastAngle": 0, "variation": 0}]},
          {"name": "Crate", "tags": ["ball"], "shape": {"kind": "box", "width": 20, "height": 20},
           "behaviours": [{"kind": "blocked", "by": "#solid"}]}],
        "rules": [{"for": "#ball", "when": {"kind": "collision", "with": "#solid"},
                   "do": [{"kind": "add", "variable": "hits"}]}])"");
        return game;
    }

    static std::string anyBall() { return anyInteger(0, 1) == 0 ? "Ball" : "Cube"; }
    static double anySpeed() { return anyInteger(0, 1) == 0 ? anyNumber(50, 1500) : anyNumber(1500, topSpeed); }
    static Start anyStart() { return {.seed = anyInteger(1, 1'000'000)}; }

    static void putRow(Game& game, double y)
    {
        for (int x = 20; x < 640; x += 40)
            put(game, {.type = "Brick", .x = 1.0 * x, .y = y});
    }

    static void putColumn(Game& game, double x)
    {
        for (int y = 10; y < 480; y += 20)
            put(game, {.type = "Brick", .x = x, .y = 1.0 * y});
    }

    /// A mirror ball that comes to `point` within its first tick.
    static Placement aimedAt(Vec2 point, double direction, double speed)
    {
        const Vec2 from = point - Vec2::fromAngle(direction) * (speed * tickSeconds * anyNumber(0.01, 0.99));
        return {.type = "Mirror", .x = from.x, .y = from.y, .direction = direction, .speed = speed};
    }

    static double deepestOverlap(const Play& play)
    {
        const Context context{*play.program, play.world};
        const Sprite& ball = *play.first("#ball");
        double deepest = 0;
        for (const Sprite* solid : play.sprites("#solid"))
            if (context.boundsOf(*solid).meets(context.boundsOf(ball)))
                deepest = std::max(deepest, -separation(context.piecesOf(ball), context.piecesOf(*solid), {}).distance);
        return deepest;
    }

private Q_SLOTS:
    void ballNeverPassesThroughARowOfBricks()
    {
        QVERIFY(rc::check([] {
            Game game = ballGame();
            putRow(game, 240);
            const double speed = anySpeed();
            put(game, {.type = anyBall(),
                       .x = anyNumber(6, 634),
                       .y = anyNumber(6, 224),
                       .direction = anyNumber(-180, 180),
                       .speed = speed});
            Play play(game, anyStart());
            for (int tick = 0; tick < 60; ++tick) {
                play.run(1);
                RC_ASSERT(Rect({6, 6, 634, 224}).grown(1e-3).contains(play.first("#ball")->position));
            }
            RC_ASSERT(play.first("#ball")->speed == speed);
        }));
    }

    void ballNeverPassesThroughAMovingPaddle()
    {
        QVERIFY(rc::check([] {
            const double speed = anySpeed();
            const double direction = anyNumber(15, 165);
            const double stroke = anyInteger(-250, 250);
            const double instant = anyNumber(0.01, 0.99);
            const Vec2 meeting{320 + stroke * instant + anyNumber(-40, 40), 437};
            const Vec2 from = meeting - Vec2::fromAngle(direction) * (speed * tickSeconds * instant);
            Game game = ballGame();
            put(game, {.type = "Paddle", .x = 320, .y = 450});
            put(game, {.type = "Mirror", .x = from.x, .y = from.y, .direction = direction, .speed = speed});
            Play play(game);
            play.run(1, {.pointer = Vec2{320 + stroke, 0}});
            RC_ASSERT(play.variable("hits") == 1);
            RC_ASSERT(play.first("#ball")->position.y < 437);
            RC_ASSERT(play.first("#ball")->heading.y < 0);
            RC_ASSERT(play.first("#ball")->speed == speed);
        }));
    }

    void paddleAimsTheBallByWhereItHits()
    {
        for (const auto& [x, direction] : {std::pair(320.0, -90), {340, -60}, {280, -150}}) {
            Game game = ballGame();
            put(game, {.type = "Paddle", .x = 320, .y = 450});
            put(game, {.type = "Mirror", .x = x, .y = 430, .direction = 90, .speed = 300});
            Play play(game);
            play.run(5);
            COMPARE_NEAR(play.first("#ball")->heading.angle(), direction, 1e-9);
        }
    }

    void ballHittingASeamBouncesOnceAndKeepsItsSpeed()
    {
        QVERIFY(rc::check([] {
            Game game = ballGame();
            putRow(game, 240);
            const double direction = anyInteger(0, 3) == 0 ? 90 : anyNumber(5, 175);
            const double speed = anySpeed();
            const double miss = anyNumber(-1, 1) * std::array{0.0, 1e-9, 1e-6, 1e-3, 1.0}.at(anyInteger(0, 4));
            put(game, aimedAt({320 + miss, 224}, direction, speed));
            Play play(game);
            play.run(3);
            RC_ASSERT((play.first("#ball")->heading - Vec2::fromAngle(-direction)).length() < 1e-5);
            RC_ASSERT(play.first("#ball")->speed == speed);
        }));
    }

    void ballHittingAnInnerCornerComesStraightBack()
    {
        QVERIFY(rc::check([] {
            Game game = ballGame();
            putRow(game, 250);
            putColumn(game, 340);
            const double direction = anyInteger(0, 3) == 0 ? 45 : anyNumber(5, 85);
            const double speed = anySpeed();
            put(game, aimedAt({314, 234}, direction, speed));
            Play play(game);
            play.run(3);
            RC_ASSERT((play.first("#ball")->heading + Vec2::fromAngle(direction)).length() < 1e-5);
            RC_ASSERT(play.first("#ball")->speed == speed);
        }));
    }

    void ballIsNeverLeftInsideAPaddleDrivenIntoIt()
    {
        QVERIFY(rc::check([] {
            Game game = ballGame();
            const bool hasWalls = anyInteger(0, 1) == 0;
            const double wall = hasWalls ? 40 : 0;
            if (hasWalls) {
                putColumn(game, 20);
                putColumn(game, 620);
            }
            const double speed = anyInteger(0, 3) == 0 ? anyNumber(0, 20) : anySpeed();
            put(game, {.type = "Paddle", .x = 320, .y = anyNumber(440, 473)});
            put(game, {.type = anyBall(),
                       .x = wall + anyNumber(6, 60),
                       .y = anyNumber(430, 474),
                       .direction = anyNumber(-180, 180),
                       .speed = speed});
            Play play(game, anyStart());
            const int stroke = anyInteger(3, 400);
            for (int tick = 1; tick <= 120; ++tick) {
                // To the left wall, where it presses on for a while, and then to the right one.
                const int x = tick <= 100 ? 320 - tick * stroke : 320 + (tick - 100) * stroke;
                play.run(1, {.pointer = Vec2{1.0 * x, 0}});
                RC_ASSERT(deepestOverlap(play) < 1e-3);
                RC_ASSERT(Rect({wall + 6, 6, 634 - wall, 474}).grown(1e-3).contains(play.first("#ball")->position));
            }
            RC_ASSERT(play.first("#ball")->speed == speed);
        }));
    }

    void ballStaysInsideAConcaveOutline()
    {
        QVERIFY(rc::check([] {
            Game game = ballGame();
            const Placement pose{.x = 320,
                                 .y = 240,
                                 .rotation = anyInteger(0, 1) == 0 ? 45 * anyInteger(0, 7) : anyNumber(0, 360),
                                 .scaleX = anyInteger(0, 1) == 0 ? 1.0 : -1.0};
            for (const char* type : {"Cup", "Lid"})
                put(game, {.type = type, .x = pose.x, .y = pose.y, .rotation = pose.rotation, .scaleX = pose.scaleX});
            const double speed = anySpeed();
            put(game, {.type = anyBall(), .x = 320, .y = 240, .direction = anyNumber(-180, 180), .speed = speed});
            Play play(game, anyStart());
            double travelled = 0;
            for (int tick = 0; tick < 60; ++tick) {
                play.run(1);
                const Sprite& ball = *play.first("#ball");
                RC_ASSERT(Rect({-98, -100, 98, 98}).contains(pose.transform().inverse()->map(ball.position)));
                RC_ASSERT(deepestOverlap(play) < 1e-3);
                travelled += (ball.position - ball.previousPosition).length();
            }
            RC_ASSERT(play.first("#ball")->speed == speed);
            RC_ASSERT(travelled > 40);
        }));
    }

    void ballEntersTheHollowOfAConcaveOutline()
    {
        Game game = ballGame();
        put(game, {.type = "Cup", .x = 320, .y = 240});
        put(game, {.type = "Mirror", .x = 380, .y = 32, .direction = 90, .speed = 300});
        Play play(game);
        play.run(59);
        QCOMPARE(play.variable("hits"), 0);
        play.run(2);
        QCOMPARE(play.variable("hits"), 1);
    }

    void ballLeavesAnExactlyVerticalOrHorizontalPath()
    {
        QVERIFY(rc::check([] {
            Game game = ballGame();
            if (anyInteger(0, 1) == 0) {
                putRow(game, 100);
                putRow(game, 380);
                putColumn(game, 100);
                putColumn(game, 540);
            }
            put(game, {.type = anyBall(),
                       .x = 320,
                       .y = 240,
                       .direction = 90.0 * anyInteger(0, 3),
                       .speed = anyNumber(400, 3000)});
            Play play(game, anyStart());
            std::set<std::pair<bool, bool>> quarters;
            for (int tick = 0; tick < 3600 && quarters.size() < 4; ++tick) {
                play.run(1);
                if (const Vec2 away = play.first("#ball")->position - Vec2{320, 240};
                    std::abs(away.x) > 30 && std::abs(away.y) > 30)
                    quarters.emplace(away.x > 0, away.y > 0);
            }
            RC_ASSERT(quarters.size() == 4U);
        }));
    }

    void ballAmongUnbreakableBricksFindsTheLastSoftOne()
    {
        QVERIFY(rc::check([] {
            // A ball at 45 degrees from the middle of a side of this square would go round one diamond for ever.
            Game game = ballGame();
            putRow(game, 130);
            putRow(game, 350);
            putColumn(game, 200);
            putColumn(game, 440);
            put(game, {.type = "Soft brick", .x = 240, .y = 150});
            put(game, {.type = anyBall(),
                       .x = 320,
                       .y = 334,
                       .direction = -45.0 * anyInteger(0, 4),
                       .speed = anyNumber(600, topSpeed)});
            Play play(game, anyStart());
            for (int tick = 0; tick < 5 * 3600 && play.count("Soft brick") > 0; ++tick)
                play.run(1);
            RC_ASSERT(play.count("Soft brick") == 0);
        }));
    }

    void boxSlidesThroughACorridorOfItsOwnWidth()
    {
        for (const double lean : {0, 30, -30}) {
            Game game = ballGame();
            putRow(game, 220);
            putRow(game, 260);
            put(game, {.type = "Crate", .x = 20, .y = 240, .direction = lean, .speed = 300 / cosDegrees(lean)});
            Play play(game);
            play.run(60);
            COMPARE_NEAR(play.first("Crate")->position.x, 320, 1e-3);
            COMPARE_NEAR(play.first("Crate")->position.y, 240, 1e-3);
        }
    }

    void obstacleThatAppearsOverABallHitsIt()
    {
        Game game = ballGame();
        put(game, {.type = "Brick", .x = 320, .y = 240});
        put(game, {.type = "Ball", .x = 320, .y = 236});
        Play play(game);
        play.run(5);
        QCOMPARE(play.variable("hits"), 1);
        COMPARE_NEAR(play.first("Ball")->position.y, 224, 1e-3);
    }

    void hullKeepsTheCornersOfASideThatRoundingTilts()
    {
        std::array<Vec2, 5> points{{{0, 0}, {1e-15, -10}, {2e-15, 10}, {20, -10}, {20, 10}}};
        std::vector<Vec2> hull(10);
        hull.resize(convexHull(points, hull));
        for (const Vec2 corner : std::span(points).subspan(1))
            QCOMPARE(std::ranges::count(hull, corner), 1);
    }
};

BRICKLOOP_SUITE(BallTest)

} // namespace brickloop

#include "BallTest.moc"
