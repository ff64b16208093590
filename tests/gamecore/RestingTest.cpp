#include "tests/gamecore/MotionScene.h"

namespace brickloop {

/// Falling sprites come to rest, ride and stack.
class RestingTest : public QObject {
    Q_OBJECT

    using Form = MotionScene::Form;

    static Form anyForm() { return anyInteger(0, 1) == 0 ? Form::Box : Form::Circle; }
    static double anyDown() { return anyInteger(0, 2) == 0 ? anyInteger(0, 359) : 90 * anyInteger(0, 3); }

    /// Whether no Thing moves or hits anything for a second.
    static bool staysStill(Play& play)
    {
        const World before = play.world;
        const double hits = play.variable("hits");
        for (int tick = 0; tick < 60; ++tick) {
            play.run(1);
            for (const Sprite* thing : play.sprites("Thing"))
                if (thing->speed > 1e-6 ||
                    (thing->position - before.sprites[before.indexOf(thing->id)].position).length() > 1e-4)
                    return false;
        }
        return play.variable("hits") == hits && play.world.fault.empty();
    }

    /// Sorted from the ground up.
    static std::vector<Vec2> placesOfThings(const MotionScene& scene, const Play& play)
    {
        std::vector<Vec2> places;
        for (const Sprite* thing : play.sprites("Thing"))
            places.push_back(scene.placeOf(*thing));
        std::ranges::sort(places, std::greater(), &Vec2::y);
        return places;
    }

private Q_SLOTS:
    void bouncingThingComesToRestAndStopsFiring()
    {
        QVERIFY(rc::check([] {
            const double down = anyDown();
            const double bounciness = anyNumber(0.05, 0.9);
            MotionScene scene(anyForm(), MotionScene::gravity(down, anyNumber(300, 3000)) +
                                             MotionScene::bounce(bounciness, anyInteger(0, 1) == 0));
            scene.down = down;
            scene.wall({320, 300}, {9000, 20});
            scene.thing({320, anyNumber(180, 282)});
            Play play = scene.play(anyInteger(1, 1000));
            play.run(1200);
            RC_ASSERT(staysStill(play));
            RC_ASSERT(std::abs(scene.placeOf(*play.first("Thing")).y - 282) < 1e-3);
            RC_ASSERT(play.variable("hits") >= 1);
            RC_ASSERT(play.variable("hits") < (bounciness < 0.7 ? 20 : 40));
        }));
    }

    void ballComesToRestOnAnEdgeOfTheLevel()
    {
        for (const double down : {0, 90, 180, 270}) {
            MotionScene scene(Form::Circle, MotionScene::gravity(down) + MotionScene::bounce(0.5) +
                                                R""(, {"kind": "edges", "policy": "bounce"})"");
            scene.game.types[1].edit().rules[0].trigger = {"edge"};
            scene.thing({320, 240});
            Play play = scene.play();
            play.run(900);
            QVERIFY(staysStill(play));
            QVERIFY(play.variable("hits") > 3 && play.variable("hits") < 20);
        }
    }

    void exactBallKeepsRollingOnceItRests()
    {
        MotionScene scene(Form::Circle, MotionScene::gravity() + MotionScene::bounce(0.5, true));
        scene.wall({320, 300}, {9000, 20});
        scene.thing({0, 200}, {100, 0});
        Play play = scene.play();
        play.run(600);
        COMPARE_NEAR((play.first("Thing")->velocity() - Vec2{100, 0}).length(), 0, 1e-6);
        QVERIFY(play.variable("hits") < 20);
    }

    void fullyBouncyBallKeepsItsHeight()
    {
        MotionScene scene(Form::Circle, MotionScene::gravity() + MotionScene::bounce(1, true));
        scene.wall({320, 300}, {200, 20});
        scene.thing({320, 100});
        Play play = scene.play();
        play.run(3600);
        double highest = 300;
        for (int tick = 0; tick < 120; ++tick) {
            play.run(1);
            highest = std::min(highest, play.first("Thing")->position.y);
        }
        COMPARE_NEAR(highest, 100, 15);
    }

    void slowBallWithoutGravityStillBounces()
    {
        for (const double bounciness : {1.0, 0.5}) {
            MotionScene scene(Form::Circle, MotionScene::bounce(bounciness, true));
            scene.wall({320, 300}, {200, 20});
            scene.thing({320, 281.9}, {0, 0.5});
            Play play = scene.play();
            play.run(60);
            COMPARE_NEAR(play.first("Thing")->velocity().y, -0.5 * bounciness, 1e-12);
            QCOMPARE(play.variable("hits"), 1);
        }
    }

    void ballSettlesInAGroove()
    {
        for (const double slope : {10, 30, 70}) {
            for (const std::string& response : {MotionScene::blocked(), MotionScene::bounce(0.6)}) {
                MotionScene scene(Form::Circle, MotionScene::gravity() + response);
                for (const double turn : {slope, -slope}) {
                    scene.wall({320, 300}, {2000, 4});
                    scene.placements.back().rotation = turn;
                }
                scene.thing({325, 240});
                Play play = scene.play();
                play.run(3600);
                QVERIFY(staysStill(play));
                COMPARE_NEAR(play.first("Thing")->position.x, 320, 1e-3);
            }
        }
    }

    void boxesStackInAnyOrder()
    {
        QVERIFY(rc::check([] {
            const double down = anyDown();
            MotionScene scene(Form::Box, MotionScene::gravity(down, anyNumber(300, 3000)) + MotionScene::blocked(),
                              true);
            scene.down = down;
            scene.wall({320, 410}, {200, 20});
            const double gap = std::array{0.0, 2.0, 15.0, -1.0}.at(anyInteger(0, 3));
            std::vector<double> across;
            for (int index = 0; index < 10; ++index)
                scene.thing({across.emplace_back(320 + anyInteger(-3, 3)), 392 - (16 + gap) * index});
            scene.shuffle(anyInteger(1, 1000));
            Play play = scene.play();
            play.run(90);
            RC_ASSERT(staysStill(play));
            const std::vector<Vec2> places = placesOfThings(scene, play);
            for (int index = 0; index < 10; ++index)
                RC_ASSERT((places[index] - Vec2{across[index], 392.0 - 16 * index}).length() < 1e-2);
            RC_ASSERT(play.variable("crushes") == 0);
        }));
    }

    void boxesStackOnAnEdgeOfTheLevel()
    {
        MotionScene scene(
            Form::Box, MotionScene::gravity() + MotionScene::blocked() + R""(, {"kind": "edges", "policy": "stop"})"",
            true);
        for (int index = 0; index < 10; ++index)
            scene.thing({320, 100.0 + 20 * index});
        Play play = scene.play();
        play.run(120);
        QVERIFY(staysStill(play));
        COMPARE_NEAR((play.first("Thing")->position - Vec2{320, 328}).length(), 0, 1e-3);
    }

    void stackRidesALiftAndHitsItOnce()
    {
        QVERIFY(rc::check([] {
            const double down = anyDown();
            const int count = anyInteger(1, 5);
            const double speed = anyNumber(-900, 200);
            MotionScene scene(count == 1 ? anyForm() : Form::Box, MotionScene::gravity(down) + MotionScene::blocked(),
                              count > 1);
            scene.down = down;
            scene.wall({320, 410}, {200, 20}, {0, speed});
            for (int index = 0; index < count; ++index)
                scene.thing({320, 390.0 - 18 * index});
            scene.shuffle(anyInteger(1, 1000));
            Play play = scene.play();
            play.run(180);
            const std::vector<Vec2> places = placesOfThings(scene, play);
            for (int index = 0; index < count; ++index)
                RC_ASSERT((places[index] - Vec2{320, 392 + 3 * speed - 16 * index}).length() < 1e-2);
            // A contact between two Things counts for both.
            RC_ASSERT(play.variable("hits") == 2 * count - 1);
            RC_ASSERT(play.variable("crushes") == 0);
        }));
    }

    void ballComesToRestOnASinkingLift()
    {
        MotionScene scene(Form::Circle, MotionScene::gravity() + MotionScene::bounce(0.5, true));
        scene.wall({320, 300}, {200, 20}, {0, 50});
        scene.thing({320, 200});
        Play play = scene.play();
        play.run(600);
        COMPARE_NEAR(play.first("Thing")->position.y, 782, 1e-3);
        QVERIFY(play.variable("hits") < 20);
    }

    void pileStaysInItsBoxAndGainsNoEnergy()
    {
        int seed = 0;
        for (const auto& [down, form] : {std::pair(90.0, Form::Circle), {200, Form::Circle}, {0, Form::Box}}) {
            MotionScene scene(form, MotionScene::gravity(down) + MotionScene::bounce(0.6), true);
            scene.down = down;
            for (const double side : {-1, 1}) {
                scene.wall({320, 240 + 210 * side}, {440, 4});
                scene.wall({320 + 210 * side, 240}, {4, 440});
            }
            Random random(++seed);
            for (int row = 0; row < 15; ++row)
                for (int column = 0; column < 20; ++column)
                    scene.thing({130 + 20 * column + random.between(-1, 1), 60.0 + 20 * row},
                                Vec2::fromAngle(random.between(0, 360)) * 50);
            scene.shuffle(seed);
            Play play = scene.play(seed);
            const World start = play.world;
            const Vec2 pull = Vec2::fromAngle(down) * 400;
            const auto energyOf = [&](const Sprite& each) {
                return each.speed * each.speed / 2 - pull.dot(each.position);
            };
            for (int tick = 0; tick < 1800; tick += 5) {
                play.run(5);
                for (const Sprite* thing : play.sprites("Thing")) {
                    QVERIFY(Rect({120, 40, 520, 440}).grown(1e-3).contains(scene.placeOf(*thing)));
                    QVERIFY(energyOf(*thing) <= energyOf(start.sprites[start.indexOf(thing->id)]));
                }
            }
            QVERIFY(staysStill(play));
            QCOMPARE(play.variable("crushes"), 0);
        }
    }

    void aBallNeitherBalancesOnAPegNorStopsOnAGentleRamp()
    {
        for (const Placement& support : {Placement{.type = "Peg", .x = 320.1, .y = 200},
                                         Placement{.type = "Ramp", .x = 320, .y = 200, .rotation = 1}}) {
            Game game = playableGame(R""("types": [{"name": "Peg", "tags": ["solid"], "shape": {"kind": "circle"}},
                {"name": "Ramp", "tags": ["solid"], "shape": {"kind": "box", "width": 200}},
                {"name": "Ball", "shape": {"kind": "circle", "radius": 8},
                 "behaviours": [{"kind": "gravity"}, {"kind": "bounce", "off": "#solid", "bounciness": 0.1}]}])"");
            put(game, support);
            put(game, {.type = "Ball", .x = 320, .y = 170});
            Play play(game);
            play.run(600);
            QVERIFY(play.first("Ball")->position.y > 300);
        }
    }
};

BRICKLOOP_SUITE(RestingTest)

} // namespace brickloop

#include "RestingTest.moc"
