#include "tests/gamecore/PlatformGame.h"

namespace brickloop {
namespace {

Names mapOverGround(const std::string& row, const std::string& ground = "####################")
{
    Names map(9, std::string(row.size(), ' '));
    map.insert(map.end(), {row, ground});
    return map;
}

constexpr auto stompRules = R""(
    {"when": {"kind": "stomp", "on": "Walker"}, "do": [{"kind": "destroy", "target": "other"}, {"kind": "jump"},
                                                       {"kind": "add", "variable": "a"}]},
    {"when": {"kind": "collision", "with": "Walker"}, "do": [{"kind": "add", "variable": "b"}]})"";
constexpr auto crushRule = R""({"when": {"kind": "crushed"}, "do": [{"kind": "add", "variable": "a"}]})"";

} // namespace

/// A platformer among lifts, rafts, crates and patrols. A test whose name has no subject is about the Hero.
class PlatformObjectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void standsStillOnATiltedSprite()
    {
        Game game = platformGame(mapOverGround("                    "), R""(, "standsOn": "Spark")"");
        game.types[1].edit().shape = {Shape::Kind::Box, 0, 0, 200, 20};
        put(game, {.type = "Spark", .x = 150, .y = 100, .rotation = 10});
        put(game, {.type = "Hero", .x = 150, .y = 78});
        PlatformPlay play(game, 120);
        QVERIFY(play.state().isOnFloor && play.hero().position.y < 90);
        QCOMPARE(play.hero().position.x, 150);
    }

    void landsOnTheLiftThatItJumpedFrom()
    {
        Game game = platformGame(mapOverGround("                    "));
        put(game, {.type = "Lift", .x = 60, .y = 120, .speed = 90});
        put(game, {.type = "Hero", .x = 60, .y = 109});
        PlatformPlay play(game);
        const double apart = play.hero().position.x - play.first("Lift")->position.x;
        play.hold({"jump"}, 60);
        QVERIFY(play.state().isOnFloor);
        COMPARE_NEAR(play.hero().position.x - play.first("Lift")->position.x, apart, 2);
    }

    void aRisingRaftPicksItUpAndLetsItDrop()
    {
        Game game = platformGame(mapOverGround("    @               "));
        put(game, {.type = "Raft", .x = 72, .y = 175, .direction = -90, .speed = 60});
        PlatformPlay play(game, 60);
        COMPARE_NEAR(play.box().bottom, play.box("Raft").top, 1e-3);
        play.hold({"down"}, 40);
        COMPARE_NEAR(play.box().bottom, 160, 1e-3);
    }

    void dropsThroughASinkingRaft()
    {
        for (const double speed : {20, 40, 200}) {
            Game game = platformGame(Names(40, "     "));
            put(game, {.type = "Raft", .x = 40, .y = 40, .direction = 90, .speed = speed});
            put(game, {.type = "Hero", .x = 40, .y = 29});
            PlatformPlay play(game);
            QVERIFY(play.state().isOnFloor);
            play.hold({"down"}, 20);
            QVERIFY(play.box().top > play.box("Raft").bottom);
        }
    }

    void dropsThroughARaftThatItRunsDown()
    {
        Game game = platformGame(mapOverGround("                    "));
        put(game, {.type = "Raft", .x = 100, .y = 80, .rotation = 40, .scaleX = 4, .scaleY = 0.25});
        put(game, {.type = "Hero", .x = 50, .y = 20});
        PlatformPlay play(game, 20);
        play.hold({"right"}, 10);
        QVERIFY(play.state().isOnFloor);
        play.hold({"right", "down"}, 1);
        for (int tick = 0; tick < 15; ++tick) {
            QVERIFY(!play.state().isOnFloor);
            play.hold({"right"}, 1);
        }
    }

    void isPushedAndThenCrushed_data()
    {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        QTest::addColumn<double>("direction");
        QTest::newRow("from above") << 72.0 << 100.0 << 90.0;
        QTest::newRow("from the side") << 20.0 << 152.0 << 0.0;
    }

    void isPushedAndThenCrushed()
    {
        QFETCH(double, x);
        QFETCH(double, y);
        QFETCH(double, direction);
        Game game = platformGame(mapOverGround("    @  #            "), "", crushRule);
        put(game, {.type = "Lift", .x = x, .y = y, .direction = direction, .speed = 60});
        PlatformPlay play(game, 0);
        while (play.variable("a") == 0 && play.world.ticks < 100) {
            QVERIFY(play.depthInSolids() < 1e-3);
            play.hold({}, 1);
        }
        const Vec2 caught = play.hero().position;
        play.hold({}, 12);
        QCOMPARE(play.variable("a"), 1);
        COMPARE_NEAR((play.hero().position - caught).length(), 0, 1e-3);
        COMPARE_NEAR(play.box().right, direction == 0 ? 112 : 77, 1e-3);
    }

    void slipsFromUnderTheCornerOfACrusher()
    {
        Game game = platformGame(mapOverGround("    @               "), "", crushRule);
        put(game, {.type = "Lift", .x = 67 + 3 - 24, .y = 100, .direction = 90, .speed = 60});
        PlatformPlay play(game, 55);
        QCOMPARE(play.variable("a"), 0);
        COMPARE_NEAR(play.box().left, 70, 1e-3);
    }

    void aLiftCrushesItAgainstACeilingAndARaftDoesNot()
    {
        for (const std::string type : {"Lift", "Raft"}) {
            Names map = mapOverGround("                    ");
            map[3] = map.back();
            Game game = platformGame(map, "", crushRule);
            put(game, {.type = type, .x = 72, .y = 120, .direction = -90, .speed = 60});
            put(game, {.type = "Hero", .x = 72, .y = 109});
            QCOMPARE(PlatformPlay(game, 50).variable("a"), type == "Lift" ? 1 : 0);
        }
    }

    void pushesARowOfCratesUpToAWall()
    {
        PlatformPlay play(platformGame(mapOverGround(" @ C C    #         ")));
        play.hold({"right"}, 40);
        QVERIFY(play.state().isPushing);
        COMPARE_NEAR(play.hero().velocity().x, 60, 1e-6);
        play.hold({"right"}, 200);
        COMPARE_NEAR(play.box().right, 128, 1e-3);
        QVERIFY(play.depthInSolids() < 1e-3);
    }

    void aCrateDropsIntoAHoleOfItsOwnWidthAndFillsIt()
    {
        Names map = mapOverGround(" @ C                ", "###### #############");
        map.emplace_back("####################");
        PlatformPlay play(platformGame(map, R""(, "runSpeed": "7.3")""));
        play.hold({"right"}, 150);
        COMPARE_NEAR(play.box("Crate").left, 96, 1e-3);
        COMPARE_NEAR(play.box("Crate").top, 160, 1e-3);
        QVERIFY(play.box().left > 130);
    }

    void aPushedCrateTakesAlongWhatIsOnItAndGoesUpSlopes()
    {
        Names map = mapOverGround(" @ C   <>###########");
        map[8][3] = 'C';
        PlatformPlay play(platformGame(map));
        play.hold({"right"}, 200);
        const std::vector<const Sprite*> crates = play.sprites("Crate");
        QVERIFY(crates[1]->position.x > 170);
        COMPARE_NEAR(crates[0]->position.x, crates[1]->position.x, 1e-3);
        COMPARE_NEAR(crates[1]->position.y, 136, 1e-3);
    }

    void aPatrolTurnsAtWallsAndLedgesButNotOnSlopes()
    {
        Names map = mapOverGround("#E  /##\\ <>##       ", "#############       ");
        PlatformPlay play(platformGame(map), 0);
        Rect range = play.box("Walker");
        int turns = 0;
        for (int tick = 0, way = 1; tick < 800; ++tick) {
            play.hold({}, 1);
            range = range.united(play.box("Walker"));
            turns += std::exchange(way, play.state("Walker").steeredX) != play.state("Walker").steeredX ? 1 : 0;
        }
        COMPARE_NEAR(range.left, 16, 1e-3);
        COMPARE_NEAR(range.right, 208, 1);
        QCOMPARE(turns, 2);
    }

    void aPatrolGoesDownASlopeThatIsShorterThanItIsWide()
    {
        Game game = platformGame(mapOverGround("  E  /##\\           "));
        game.types[3].edit().shape = {Shape::Kind::Box, 0, 0, 28, 12};
        QVERIFY(PlatformPlay(game, 300).box("Walker").left > 160);
    }

    void aCrateWithItsOriginAtACornerKeepsItsShape()
    {
        Game game = platformGame(mapOverGround(" @      #           "));
        game.types[2].edit().shape = {Shape::Kind::Box, 8, 8, 16, 16};
        put(game, {.type = "Crate", .x = 64, .y = 144});
        PlatformPlay play(game);
        play.hold({"right"}, 200);
        COMPARE_NEAR(play.box().right, 112, 1e-3);
    }

    void aPatrolStaysOnALift()
    {
        Game game = platformGame(mapOverGround("                    "));
        put(game, {.type = "Raft", .x = 60, .y = 120, .direction = -20, .speed = 20});
        put(game, {.type = "Walker", .x = 60, .y = 110, .scaleX = -1});
        PlatformPlay play(game, 5);
        QCOMPARE(play.state("Walker").steeredX, -1);
        play.hold({}, 400);
        COMPARE_NEAR(play.box("Walker").bottom, play.box("Raft").top, 1e-3);
    }

    void aStompFiresNoCollisionRule()
    {
        Game game = platformGame(mapOverGround("#E#                 "), "", stompRules);
        put(game, {.type = "Hero", .x = 24, .y = 60});
        PlatformPlay above(game, 35);
        QCOMPARE(above.variable("a"), 1);
        QCOMPARE(above.variable("b"), 0);
        QVERIFY(above.hero().velocity().y < 0);

        PlatformPlay beside(platformGame(mapOverGround(" E  @               "), "", stompRules), 120);
        QCOMPARE(beside.variable("a"), 0);
        QCOMPARE(beside.variable("b"), 1);
    }

    void walkingDownASlopeIntoSomethingIsNoStomp()
    {
        Names map = mapOverGround("####\\E #            ");
        map[8][1] = '@';
        Game game = platformGame(map, "", stompRules);
        game.types[3].edit().behaviours.clear();
        PlatformPlay play(game);
        play.hold({"right"}, 40);
        QCOMPARE(play.variable("a"), 0);
        QCOMPARE(play.variable("b"), 1);
    }
};

BRICKLOOP_SUITE(PlatformObjectsTest)

} // namespace brickloop

#include "PlatformObjectsTest.moc"
