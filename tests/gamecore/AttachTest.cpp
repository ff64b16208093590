#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

class AttachTest : public QObject {
    Q_OBJECT

    /// Tip hangs 40 below Ship, by way of Arm, which has no shape.
    static Game chainGame(const std::string& shipBehaviours = "")
    {
        return playableGame(R""("variables": {"hits": 0}, "types": [
          {"name": "Ship", "shape": {"kind": "box", "width": 8, "height": 8}, "behaviours": [)"" +
                            shipBehaviours + R""(]},
          {"name": "Arm", "behaviours": [{"kind": "attach", "to": {"nearest": "Ship"}, "y": "20",
                                          "turning": "rotation-and-offset"}]},
          {"name": "Tip", "shape": {"kind": "box", "width": 8, "height": 8},
           "behaviours": [{"kind": "attach", "to": {"nearest": "Arm"}, "y": "20", "turning": "rotation-and-offset"}],
           "rules": [{"when": {"kind": "collision", "with": "Post"}, "do": [{"kind": "add", "variable": "hits"}]}]},
          {"name": "Post", "shape": {"kind": "box", "width": 2, "height": 8}},
          {"name": "Ball", "shape": {"kind": "circle", "radius": 2},
           "behaviours": [{"kind": "bounce", "off": "Tip", "leastAngle": 0, "variation": 0}]}])"");
    }

    /// Calls `check(play)` for each order of placing the three.
    template <class Check> static void inEveryOrder(const Game& base, const Placement& ship, const Check& check)
    {
        Names order{"Arm", "Ship", "Tip"};
        do {
            Game game = base;
            for (const std::string& type : order)
                put(game, type == "Ship" ? ship : Placement{.type = type});
            Play play(game);
            check(play);
        } while (std::ranges::next_permutation(order).found);
    }

private Q_SLOTS:
    void chainNeverLags()
    {
        inEveryOrder(chainGame(), {.type = "Ship", .x = 100, .y = 100, .speed = 600}, [](Play& play) {
            for (int tick = 0; tick < 5; ++tick, play.run(1)) {
                QVERIFY((play.first("Tip")->position == play.first("Ship")->position + Vec2{0, 40}));
                QVERIFY((play.first("Tip")->previousPosition == play.first("Ship")->previousPosition + Vec2{0, 40}));
            }
        });
    }

    void chainIsDestroyedInTheSameTickAsItsAnchor()
    {
        inEveryOrder(chainGame(R""({"kind": "edges", "policy": "destroy"})""),
                     {.type = "Ship", .x = 640, .y = 100, .speed = 600}, [](Play& play) {
                         play.run(1);
                         QCOMPARE(play.world.spriteCount(), 0);
                     });
    }

    void attachedSpriteHitsAThinPostAtAnySpeed()
    {
        for (const double speed : {300, 1200, 50'000}) {
            Game game = chainGame();
            put(game, {.type = "Post", .x = 310, .y = 140});
            inEveryOrder(game, {.type = "Ship", .x = 100, .y = 100, .speed = speed}, [](Play& play) {
                play.run(60);
                QCOMPARE(play.variable("hits"), 1);
            });
        }
    }

    void attachedSpriteFollowsTheBendOfABounce()
    {
        // The ship turns at x = 636, and ends the tick where it began.
        for (const auto& [x, hits] : {std::pair(630.0, 1), {650, 0}}) {
            Game game = chainGame(R""({"kind": "edges", "policy": "bounce"})"");
            put(game, {.type = "Post", .x = x, .y = 140});
            inEveryOrder(game, {.type = "Ship", .x = 586, .y = 100, .speed = 6000}, [expected = hits](Play& play) {
                play.run(1);
                QCOMPARE(play.variable("hits"), expected);
            });
        }
    }

    void attachedSpriteIsSweptAsItsAnchorTurns()
    {
        Game game = chainGame(R""({"kind": "spin", "speed": "2400"})"");
        const Vec2 between = Vec2{100, 100} + Vec2{0, 38}.rotated(20);
        put(game, {.type = "Post", .x = between.x, .y = between.y});
        inEveryOrder(game, {.type = "Ship", .x = 100, .y = 100}, [](Play& play) {
            play.run(1);
            QCOMPARE(play.variable("hits"), 1);
        });
    }

    void wrapOrJumpOfTheAnchorIsNotSwept()
    {
        Game wrapping = chainGame(R""({"kind": "edges", "policy": "wrap"})"");
        Game jumping = chainGame();
        jumping.rules = rulesFromJson(R""({"for": "Ship", "when": {"kind": "tick"}, "if": "self.x > 620",
            "do": [{"kind": "move-to", "x": "0", "y": "100"}]})"");
        for (Game game : {wrapping, jumping}) {
            put(game, {.type = "Post", .x = 320, .y = 140});
            inEveryOrder(game, {.type = "Ship", .x = 600, .y = 100, .speed = 600}, [](Play& play) {
                play.run(10);
                QVERIFY(play.first("Tip")->position.x < 100);
                QCOMPARE(play.variable("hits"), 0);
            });
        }
    }

    void attachedObstaclePushesABallRatherThanPassingIt()
    {
        Game game = chainGame(R""({"kind": "edges", "policy": "stop"})"");
        put(game, {.type = "Ball", .x = 600, .y = 140});
        inEveryOrder(game, {.type = "Ship", .x = 560, .y = 100, .speed = 6000}, [](Play& play) {
            play.run(1);
            COMPARE_NEAR(play.first("Ball")->position.x, 642, 1e-3);
        });
    }

    void circleOfAttachmentsDoesNotStopTheGame()
    {
        Game game = chainGame(R""({"kind": "attach", "to": {"nearest": "Tip"}, "y": "-40"})"");
        inEveryOrder(game, {.type = "Ship"}, [](Play& play) {
            play.run(10);
            QCOMPARE(play.world.ticks, 10);
            QCOMPARE(play.world.spriteCount(), 3);
        });
    }
};

BRICKLOOP_SUITE(AttachTest)

} // namespace brickloop

#include "AttachTest.moc"
