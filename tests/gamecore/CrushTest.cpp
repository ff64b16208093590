#include "tests/gamecore/Workshop.h"

namespace brickloop {

class CrushTest : public QObject {
    Q_OBJECT

    using Form = Workshop::Form;

private Q_SLOTS:
    void crushedThingStaysAtTheWallAndIsHeardOnce()
    {
        QVERIFY(rc::check([] {
            const bool bounces = anyInteger(0, 1) == 0;
            Workshop shop(anyInteger(0, 1) == 0 ? Form::Box : Form::Circle,
                          bounces ? Workshop::bounce(anyInteger(1, 2) / 2.0) : Workshop::blocked());
            shop.down = anyInteger(0, 1) == 0 ? anyInteger(0, 359) : 90 * anyInteger(0, 3);
            const double speed = anyInteger(0, 1) == 0 ? anyInteger(30, 200) : anyInteger(200, 9000);
            shop.wall({291, 240}, {2, 400});
            shop.wall({200, 240}, {anyNumber(2, 60), bounces ? 400 : anyNumber(16, 400)}, {speed, 0});
            shop.thing({270, 240});
            shop.shuffle(anyInteger(1, 1000));
            Play play = shop.play();
            Vec2 place{270, 240};
            for (int tick = 0; tick < 300; ++tick) {
                play.run(1);
                const double before = std::exchange(place, shop.placeOf(*play.first("Thing"))).x;
                RC_ASSERT(Rect({before, 240, 282, 240}).grown(1e-3).contains(place));
            }
            RC_ASSERT(place.x > 281.999);
            RC_ASSERT(play.variable("crushes") == 1);
            RC_ASSERT(play.variable("crusher") == speed);
            RC_ASSERT(play.variable("hits") == 2);
        }));
    }

    void movingBallIsCrushedInPlace()
    {
        QVERIFY(rc::check([] {
            Workshop shop(Form::Circle, Workshop::bounce(1, true));
            shop.wall({300, 240}, {20, 9000});
            shop.wall({200, 240}, {20, 9000}, {anyNumber(30, 900), 0});
            shop.thing({270, 240}, Vec2::fromAngle(anyNumber(0, 360)) * anyNumber(10, 600));
            Play play = shop.play();
            for (int tick = 0; tick < 300 && play.variable("crushes") == 0; ++tick)
                play.run(1);
            RC_ASSERT(play.variable("crushes") == 1);
            // While the crusher is still over it.
            for (; play.world.sprites[1].position.x < 290; play.run(1))
                RC_ASSERT(std::abs(play.first("Thing")->position.x - 282) < 1e-3);
        }));
    }

    void thingIsCrushedAgainstAnEdgeOfTheLevel()
    {
        Workshop shop(Form::Box,
                      Workshop::gravity() + Workshop::blocked() + R""(, {"kind": "edges", "policy": "stop"})"");
        shop.wall({320, 400}, {40, 40}, {0, 120});
        shop.thing({320, 472});
        Play play = shop.play();
        for (int tick = 0; tick < 120; ++tick) {
            play.run(1);
            COMPARE_NEAR((play.first("Thing")->position - Vec2{320, 472}).length(), 0, 1e-3);
        }
        QCOMPARE(play.variable("crushes"), 1);
    }

    void thingIsCrushedBetweenTwoThatMove()
    {
        Workshop shop(Form::Box, Workshop::blocked());
        shop.wall({200, 240}, {20, 400}, {60, 0});
        shop.wall({400, 240}, {20, 400}, {-60, 0});
        shop.thing({270, 240});
        Play play = shop.play();
        play.run(200);
        COMPARE_NEAR((play.first("Thing")->position - Vec2{300, 240}).length(), 0, 1e-3);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void crusherThatARuleMovesCrushesToo()
    {
        Workshop shop(Form::Box, Workshop::blocked());
        shop.game.rules = arena(R""("rules": [{"for": "Wall", "when": {"kind": "tick"}, "if": "self.y = 241",
            "do": [{"kind": "move-to", "x": "self.x + 2", "y": "241"}]}])"")
                              .rules;
        shop.wall({300, 240}, {20, 400});
        shop.wall({200, 241}, {20, 400});
        shop.thing({270, 240});
        Play play = shop.play();
        play.run(100);
        COMPARE_NEAR((play.first("Thing")->position - Vec2{282, 240}).length(), 0, 2);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void rowOfBoxesIsPushedAlongUntilItMeetsAWall()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            Workshop shop(Form::Box, (seed % 2 == 0 ? Workshop::gravity() : "") + Workshop::blocked(), true);
            shop.wall({320, 258}, {900, 20});
            shop.wall({400, 200}, {20, 200});
            shop.wall({200, 200}, {20, 200}, {60, 0});
            for (int index = 0; index < 4; ++index)
                shop.thing({220.0 + 18 * index, 240});
            shop.shuffle(seed);
            Play play = shop.play();
            play.run(115);
            QCOMPARE(play.variable("crushes"), 0);
            play.run(10);
            QCOMPARE(play.variable("crushes"), 1);
            std::vector<const Sprite*> row = play.sprites("Thing");
            std::ranges::sort(row, {}, [](const Sprite* each) { return each->position.x; });
            for (int index = 0; index < 4; ++index)
                COMPARE_NEAR((row[index]->position - Vec2{334.0 + 16 * index, 240}).length(), 0, 1e-3);
        }
    }

    void crushedThingCanSlideOutAtTheSide()
    {
        Workshop shop(Form::Box, Workshop::blocked());
        shop.wall({300, 240}, {20, 400});
        shop.wall({243, 240}, {60, 100}, {60, 0});
        shop.thing({282, 240}, {0, 120});
        Play play = shop.play();
        play.run(60);
        COMPARE_NEAR((play.first("Thing")->position - Vec2{282, 360}).length(), 0, 0.01);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void ballSlipsOutBesideASmallCrusher()
    {
        Workshop shop(Form::Circle, Workshop::bounce(1));
        shop.wall({300, 240}, {20, 400});
        shop.wall({200, 240}, {80, 14}, {60, 0});
        shop.thing({270, 240});
        Play play = shop.play();
        play.run(50);
        const Vec2 place = play.first("Thing")->position;
        COMPARE_NEAR(place.x, 282, 1e-3);
        COMPARE_NEAR(std::abs(place.y - 240), 18, 3);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void thingPlacedInACornerOrDeepInAWallGetsOutUncrushed()
    {
        for (const Vec2 place : {Vec2{284, 284}, Vec2{302, 200}}) {
            Workshop shop(Form::Box, Workshop::blocked());
            shop.wall({300, 240}, {20, 400});
            shop.wall({320, 240}, {20, 400});
            shop.wall({320, 300}, {400, 20});
            shop.thing(place);
            Play play = shop.play();
            play.run(2);
            QVERIFY(play.world.contacts.empty());
            QCOMPARE(play.variable("crushes"), 0);
        }
    }
};

BRICKLOOP_SUITE(CrushTest)

} // namespace brickloop

#include "CrushTest.moc"
