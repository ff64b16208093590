#include "tests/gamecore/MotionScene.h"

namespace brickloop {

class CrushTest : public QObject {
    Q_OBJECT

    using Form = MotionScene::Form;

private Q_SLOTS:
    void crushedThingStaysAtTheWallAndItsRuleFiresOnce()
    {
        QVERIFY(rc::check([] {
            const bool bounces = anyInteger(0, 1) == 0;
            MotionScene scene(anyInteger(0, 1) == 0 ? Form::Box : Form::Circle,
                              bounces ? MotionScene::bounce(anyInteger(1, 2) / 2.0) : MotionScene::blocked());
            scene.down = anyInteger(0, 1) == 0 ? anyInteger(0, 359) : 90 * anyInteger(0, 3);
            const double speed = anyInteger(0, 1) == 0 ? anyInteger(30, 200) : anyInteger(200, 9000);
            scene.wall({291, 240}, {2, 400});
            scene.wall({200, 240}, {anyNumber(2, 60), bounces ? 400 : anyNumber(16, 400)}, {speed, 0});
            scene.thing({270, 240});
            scene.shuffle(anyInteger(1, 1000));
            Play play = scene.play();
            Vec2 place{270, 240};
            for (int tick = 0; tick < 300; ++tick) {
                play.run(1);
                const double before = std::exchange(place, scene.placeOf(*play.first("Thing"))).x;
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
            MotionScene scene(Form::Circle, MotionScene::bounce(1, true));
            scene.wall({300, 240}, {20, 9000});
            scene.wall({200, 240}, {20, 9000}, {anyNumber(30, 900), 0});
            scene.thing({270, 240}, Vec2::fromAngle(anyNumber(0, 360)) * anyNumber(10, 600));
            Play play = scene.play();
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
        MotionScene scene(Form::Box, MotionScene::gravity() + MotionScene::blocked() +
                                         R""(, {"kind": "edges", "policy": "stop"})"");
        scene.wall({320, 400}, {40, 40}, {0, 120});
        scene.thing({320, 472});
        Play play = scene.play();
        for (int tick = 0; tick < 120; ++tick) {
            play.run(1);
            COMPARE_NEAR((play.first("Thing")->position - Vec2{320, 472}).length(), 0, 1e-3);
        }
        QCOMPARE(play.variable("crushes"), 1);
    }

    void thingIsCrushedBetweenTwoThatMove()
    {
        MotionScene scene(Form::Box, MotionScene::blocked());
        scene.wall({200, 240}, {20, 400}, {60, 0});
        scene.wall({400, 240}, {20, 400}, {-60, 0});
        scene.thing({270, 240});
        Play play = scene.play();
        play.run(200);
        COMPARE_NEAR((play.first("Thing")->position - Vec2{300, 240}).length(), 0, 1e-3);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void crusherThatARuleMovesCrushesToo()
    {
        MotionScene scene(Form::Box, MotionScene::blocked());
        scene.game.rules = rulesFromJson(R""({"for": "Wall", "when": {"kind": "tick"}, "if": "self.y = 241",
            "do": [{"kind": "move-to", "x": "self.x + 2", "y": "241"}]})"");
        scene.wall({300, 240}, {20, 400});
        scene.wall({200, 241}, {20, 400});
        scene.thing({270, 240});
        Play play = scene.play();
        play.run(100);
        COMPARE_NEAR((play.first("Thing")->position - Vec2{282, 240}).length(), 0, 2);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void rowOfBoxesIsPushedAlongUntilItMeetsAWall()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            MotionScene scene(Form::Box, (seed % 2 == 0 ? MotionScene::gravity() : "") + MotionScene::blocked(), true);
            scene.wall({320, 258}, {900, 20});
            scene.wall({400, 200}, {20, 200});
            scene.wall({200, 200}, {20, 200}, {60, 0});
            for (int index = 0; index < 4; ++index)
                scene.thing({220.0 + 18 * index, 240});
            scene.shuffle(seed);
            Play play = scene.play();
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
        MotionScene scene(Form::Box, MotionScene::blocked());
        scene.wall({300, 240}, {20, 400});
        scene.wall({243, 240}, {60, 100}, {60, 0});
        scene.thing({282, 240}, {0, 120});
        Play play = scene.play();
        play.run(60);
        COMPARE_NEAR((play.first("Thing")->position - Vec2{282, 360}).length(), 0, 0.01);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void ballSlipsOutBesideASmallCrusher()
    {
        MotionScene scene(Form::Circle, MotionScene::bounce(1));
        scene.wall({300, 240}, {20, 400});
        scene.wall({200, 240}, {80, 14}, {60, 0});
        scene.thing({270, 240});
        Play play = scene.play();
        play.run(50);
        const Vec2 place = play.first("Thing")->position;
        COMPARE_NEAR(place.x, 282, 1e-3);
        COMPARE_NEAR(std::abs(place.y - 240), 18, 3);
        QCOMPARE(play.variable("crushes"), 1);
    }

    void thingPlacedInACornerOrDeepInAWallGetsOutUncrushed()
    {
        for (const Vec2 place : {Vec2{284, 284}, Vec2{302, 200}}) {
            MotionScene scene(Form::Box, MotionScene::blocked());
            scene.wall({300, 240}, {20, 400});
            scene.wall({320, 240}, {20, 400});
            scene.wall({320, 300}, {400, 20});
            scene.thing(place);
            Play play = scene.play();
            play.run(2);
            QVERIFY(play.world.contacts.empty());
            QCOMPARE(play.variable("crushes"), 0);
        }
    }
};

BRICKLOOP_SUITE(CrushTest)

} // namespace brickloop

#include "CrushTest.moc"
