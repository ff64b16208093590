#include "tests/gamecore/Playground.h"

namespace brickloop {
namespace {

Names arenaMap(const std::string& row, const std::string& ground = "####################")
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

class PlatformCompanyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void standsStillOnATiltedSprite()
    {
        Game game = playground(arenaMap("                    "), R""(, "standsOn": "Spark")"");
        game.types[1].edit().shape = {Shape::Kind::Box, 0, 0, 200, 20};
        put(game, {.type = "Spark", .x = 150, .y = 100, .rotation = 10});
        put(game, {.type = "Hero", .x = 150, .y = 78});
        Romp romp(game, 120);
        QVERIFY(romp.state().isOnFloor && romp.hero().position.y < 90);
        QCOMPARE(romp.hero().position.x, 150);
    }

    void landsOnTheLiftThatItJumpedFrom()
    {
        Game game = playground(arenaMap("                    "));
        put(game, {.type = "Lift", .x = 60, .y = 120, .speed = 90});
        put(game, {.type = "Hero", .x = 60, .y = 109});
        Romp romp(game);
        const double apart = romp.hero().position.x - romp.first("Lift")->position.x;
        romp.hold({"jump"}, 60);
        QVERIFY(romp.state().isOnFloor);
        COMPARE_NEAR(romp.hero().position.x - romp.first("Lift")->position.x, apart, 2);
    }

    void aRisingRaftPicksItUpAndLetsItDrop()
    {
        Game game = playground(arenaMap("    @               "));
        put(game, {.type = "Raft", .x = 72, .y = 175, .direction = -90, .speed = 60});
        Romp romp(game, 60);
        COMPARE_NEAR(romp.box().bottom, romp.box("Raft").top, 1e-3);
        romp.hold({"down"}, 40);
        COMPARE_NEAR(romp.box().bottom, 160, 1e-3);
    }

    void dropsThroughASinkingRaft()
    {
        for (const double speed : {20, 40, 200}) {
            Game game = playground(Names(40, "     "));
            put(game, {.type = "Raft", .x = 40, .y = 40, .direction = 90, .speed = speed});
            put(game, {.type = "Hero", .x = 40, .y = 29});
            Romp romp(game);
            QVERIFY(romp.state().isOnFloor);
            romp.hold({"down"}, 20);
            QVERIFY(romp.box().top > romp.box("Raft").bottom);
        }
    }

    void dropsThroughARaftThatItRunsDown()
    {
        Game game = playground(arenaMap("                    "));
        put(game, {.type = "Raft", .x = 100, .y = 80, .rotation = 40, .scaleX = 4, .scaleY = 0.25});
        put(game, {.type = "Hero", .x = 50, .y = 20});
        Romp romp(game, 20);
        romp.hold({"right"}, 10);
        QVERIFY(romp.state().isOnFloor);
        romp.hold({"right", "down"}, 1);
        for (int tick = 0; tick < 15; ++tick) {
            QVERIFY(!romp.state().isOnFloor);
            romp.hold({"right"}, 1);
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
        Game game = playground(arenaMap("    @  #            "), "", crushRule);
        put(game, {.type = "Lift", .x = x, .y = y, .direction = direction, .speed = 60});
        Romp romp(game, 0);
        while (romp.variable("a") == 0 && romp.world.ticks < 100) {
            QVERIFY(romp.depthInSolids() < 1e-3);
            romp.hold({}, 1);
        }
        const Vec2 caught = romp.hero().position;
        romp.hold({}, 12);
        QCOMPARE(romp.variable("a"), 1);
        COMPARE_NEAR((romp.hero().position - caught).length(), 0, 1e-3);
        COMPARE_NEAR(romp.box().right, direction == 0 ? 112 : 77, 1e-3);
    }

    void slipsFromUnderTheCornerOfACrusher()
    {
        Game game = playground(arenaMap("    @               "), "", crushRule);
        put(game, {.type = "Lift", .x = 67 + 3 - 24, .y = 100, .direction = 90, .speed = 60});
        Romp romp(game, 55);
        QCOMPARE(romp.variable("a"), 0);
        COMPARE_NEAR(romp.box().left, 70, 1e-3);
    }

    void aLiftCrushesItAgainstACeilingAndARaftDoesNot()
    {
        for (const std::string type : {"Lift", "Raft"}) {
            Names map = arenaMap("                    ");
            map[3] = map.back();
            Game game = playground(map, "", crushRule);
            put(game, {.type = type, .x = 72, .y = 120, .direction = -90, .speed = 60});
            put(game, {.type = "Hero", .x = 72, .y = 109});
            QCOMPARE(Romp(game, 50).variable("a"), type == "Lift" ? 1 : 0);
        }
    }

    void pushesARowOfCratesUpToAWall()
    {
        Romp romp(playground(arenaMap(" @ C C    #         ")));
        romp.hold({"right"}, 40);
        QVERIFY(romp.state().isPushing);
        COMPARE_NEAR(romp.hero().velocity().x, 60, 1e-6);
        romp.hold({"right"}, 200);
        COMPARE_NEAR(romp.box().right, 128, 1e-3);
        QVERIFY(romp.depthInSolids() < 1e-3);
    }

    void aCrateDropsIntoAHoleOfItsOwnWidthAndFillsIt()
    {
        Names map = arenaMap(" @ C                ", "###### #############");
        map.emplace_back("####################");
        Romp romp(playground(map, R""(, "runSpeed": "7.3")""));
        romp.hold({"right"}, 150);
        COMPARE_NEAR(romp.box("Crate").left, 96, 1e-3);
        COMPARE_NEAR(romp.box("Crate").top, 160, 1e-3);
        QVERIFY(romp.box().left > 130);
    }

    void aPushedCrateTakesAlongWhatIsOnItAndGoesUpSlopes()
    {
        Names map = arenaMap(" @ C   <>###########");
        map[8][3] = 'C';
        Romp romp(playground(map));
        romp.hold({"right"}, 200);
        const std::vector<const Sprite*> crates = romp.sprites("Crate");
        QVERIFY(crates[1]->position.x > 170);
        COMPARE_NEAR(crates[0]->position.x, crates[1]->position.x, 1e-3);
        COMPARE_NEAR(crates[1]->position.y, 136, 1e-3);
    }

    void aPatrolTurnsAtWallsAndLedgesButNotOnSlopes()
    {
        Names map = arenaMap("#E  /##\\ <>##       ", "#############       ");
        Romp romp(playground(map), 0);
        Rect range = romp.box("Walker");
        int turns = 0;
        for (int tick = 0, way = 1; tick < 800; ++tick) {
            romp.hold({}, 1);
            range = range.united(romp.box("Walker"));
            turns += std::exchange(way, romp.state("Walker").steeredX) != romp.state("Walker").steeredX ? 1 : 0;
        }
        COMPARE_NEAR(range.left, 16, 1e-3);
        COMPARE_NEAR(range.right, 208, 1);
        QCOMPARE(turns, 2);
    }

    void aPatrolGoesDownASlopeThatIsShorterThanItIsWide()
    {
        Game game = playground(arenaMap("  E  /##\\           "));
        game.types[3].edit().shape = {Shape::Kind::Box, 0, 0, 28, 12};
        QVERIFY(Romp(game, 300).box("Walker").left > 160);
    }

    void aCrateWithItsOriginAtACornerKeepsItsShape()
    {
        Game game = playground(arenaMap(" @      #           "));
        game.types[2].edit().shape = {Shape::Kind::Box, 8, 8, 16, 16};
        put(game, {.type = "Crate", .x = 64, .y = 144});
        Romp romp(game);
        romp.hold({"right"}, 200);
        COMPARE_NEAR(romp.box().right, 112, 1e-3);
    }

    void aPatrolStaysOnALift()
    {
        Game game = playground(arenaMap("                    "));
        put(game, {.type = "Raft", .x = 60, .y = 120, .direction = -20, .speed = 20});
        put(game, {.type = "Walker", .x = 60, .y = 110, .scaleX = -1});
        Romp romp(game, 5);
        QCOMPARE(romp.state("Walker").steeredX, -1);
        romp.hold({}, 400);
        COMPARE_NEAR(romp.box("Walker").bottom, romp.box("Raft").top, 1e-3);
    }

    void aStompIsNoHit()
    {
        Game game = playground(arenaMap("#E#                 "), "", stompRules);
        put(game, {.type = "Hero", .x = 24, .y = 60});
        Romp above(game, 35);
        QCOMPARE(above.variable("a"), 1);
        QCOMPARE(above.variable("b"), 0);
        QVERIFY(above.hero().velocity().y < 0);

        Romp beside(playground(arenaMap(" E  @               "), "", stompRules), 120);
        QCOMPARE(beside.variable("a"), 0);
        QCOMPARE(beside.variable("b"), 1);
    }

    void walkingDownASlopeIntoSomethingIsNoStomp()
    {
        Names map = arenaMap("####\\E #            ");
        map[8][1] = '@';
        Game game = playground(map, "", stompRules);
        game.types[3].edit().behaviours.clear();
        Romp romp(game);
        romp.hold({"right"}, 40);
        QCOMPARE(romp.variable("a"), 0);
        QCOMPARE(romp.variable("b"), 1);
    }
};

BRICKLOOP_SUITE(PlatformCompanyTest)

} // namespace brickloop

#include "PlatformCompanyTest.moc"
