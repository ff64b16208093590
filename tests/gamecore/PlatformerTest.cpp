#include "gamecore/sim/Storyboards.h"
#include "tests/gamecore/Playground.h"

namespace brickloop {
namespace {

/// With so many empty rows on top.
Names underSky(Names map, int rows = 8)
{
    map.insert(map.begin(), rows, std::string(map.front().size(), ' '));
    return map;
}

Names flatGround()
{
    return underSky({"     @                        ", "##############################"});
}

} // namespace

class PlatformerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesItsRunSpeedInTheStatedTime()
    {
        Romp romp(playground(flatGround(), R""(, "runSpeed": "100", "speedUnit": "pixels", "timeToRun": "0.5")""));
        romp.hold({"right"}, 15);
        COMPARE_NEAR(romp.hero().velocity().x, 50, 1e-6);
        romp.hold({"right"}, 30);
        COMPARE_NEAR(romp.hero().velocity().x, 100, 1e-6);
        romp.hold({}, 4);
        QCOMPARE(romp.hero().speed, 0);
        romp.hold({"left"}, 1);
        QCOMPARE(romp.hero().scale.x, -1);
    }

    void reachesTheTopAtTheStatedTime()
    {
        Romp romp(playground(flatGround(), R""(, "jumpHeight": "4", "timeToTop": 0.5)""));
        const double ground = romp.hero().position.y;
        romp.hold({"jump"}, 30);
        COMPARE_NEAR(ground - romp.hero().position.y, 64, 1e-6);
        COMPARE_NEAR(romp.hero().speed, 0, 1e-6);
    }

    void jumpsHigherTheLongerTheKeyIsHeld()
    {
        double before = 16;
        for (const int ticks : {1, 6, 12, 30}) {
            Romp romp(playground(flatGround()));
            const double rise = romp.riseWhile({"jump"}, ticks) + romp.riseWhile({}, 40);
            QVERIFY(rise > before + 3);
            before = rise;
        }
        COMPARE_NEAR(before, 56, 0.1);
    }

    void holdingTheKeyJumpsOnce()
    {
        Romp romp(playground(flatGround()));
        romp.hold({"jump"}, 60);
        QCOMPARE(romp.riseWhile({"jump"}, 60), 0);
    }

    void jumpsJustAfterLeavingALedge()
    {
        for (const auto& [late, jumps] : {std::pair(0, true), {4, true}, {7, false}}) {
            Romp romp(playground(underSky({" @      ", "###     "})));
            while (romp.state().isOnFloor)
                romp.hold({"right"}, 1);
            romp.hold({}, late);
            QCOMPARE(romp.riseWhile({"jump"}, 30) > 50, jumps);
        }
    }

    void remembersAPressJustBeforeLanding()
    {
        Romp flight(playground(flatGround()));
        int ticks = 1;
        for (flight.hold({"jump"}, 1); !flight.state().isOnFloor; flight.hold({}, 1))
            ++ticks;
        for (const auto& [early, jumps] : {std::pair(1, true), {6, true}, {9, false}}) {
            Romp romp(playground(flatGround()));
            romp.hold({"jump"}, 1);
            romp.hold({}, ticks - 1 - early);
            romp.hold({"jump"}, early + 1);
            QCOMPARE(!romp.state().isOnFloor, jumps);
        }
    }

    void slipsPastTheCornerOfACeiling()
    {
        for (const auto& [overlap, passes] : {std::pair(3.5, true), {5.0, false}}) {
            Romp romp(playground(underSky({"##    ", "      ", "   @  ", "######"})));
            romp.hero().position.x = 32 + 5 - overlap;
            QCOMPARE(romp.riseWhile({"jump"}, 30) > 55, passes);
        }
    }

    void getsOntoALedgeThatItJustMisses()
    {
        for (const auto& [height, clears] : {std::pair("45", true), {"43", false}}) {
            Romp romp(playground(underSky({"   ###", "   ###", "  @###", "######"}),
                                 withText(R""(, "jumpHeight": "$", "heightUnit": "pixels")"", height)));
            romp.hold({"right", "jump"}, 60);
            QCOMPARE(romp.box().left > 48, clears);
        }
    }

    void withoutAirControlItKeepsItsSpeed()
    {
        Romp romp(playground(flatGround(), R""(, "airControl": 0)""));
        romp.hold({"right"}, 20);
        romp.hold({"right", "jump"}, 1);
        romp.hold({"left", "jump"}, 20);
        COMPARE_NEAR(romp.hero().velocity().x, 120, 1e-6);
    }

    void hasItsExtraJumpsAgainOnLanding()
    {
        Romp romp(playground(flatGround(), R""(, "extraJumps": "1")""));
        for (int round = 0; round < 2; ++round) {
            double rise = 0;
            for (int press = 0; press < 3; ++press) {
                rise += romp.riseWhile({"jump"}, 23);
                romp.hold({}, 1);
            }
            COMPARE_NEAR(rise, 112, 0.5);
            romp.hold({}, 90);
        }
    }

    void slidesDownAndJumpsOffWalls()
    {
        Names shaft(30, "#   #");
        shaft.insert(shaft.end(), {"#  @#", "#####"});
        Romp romp(playground(shaft, R""(, "wallSlide": true, "wallJump": true)""));
        const double ground = romp.hero().position.y;
        romp.hold({"right", "jump"}, 45);
        QCOMPARE(romp.state().wall, 1);
        QVERIFY(romp.hero().velocity().y > 0 && romp.hero().velocity().y < 60);
        for (const char* way : {"left", "right", "left", "right"}) {
            romp.hold({way}, 1);
            romp.hold({way, "jump"}, 24);
        }
        QVERIFY(ground - romp.hero().position.y > 200);

        Romp plain(playground(shaft));
        plain.hold({"right", "jump"}, 30);
        plain.hold({"right"}, 1);
        QCOMPARE(plain.riseWhile({"right", "jump"}, 3), 0);
    }

    void jumpsThroughOneWayTilesAndDropsThroughOneAtATime()
    {
        Romp romp(playground(underSky({"======", "======", "  @   ", "######"})));
        romp.hold({"jump"}, 60);
        COMPARE_NEAR(romp.box().bottom, 128, 1e-3);
        romp.hold({"down"}, 40);
        COMPARE_NEAR(romp.box().bottom, 144, 1e-3);
        romp.hold({"down", "jump"}, 40);
        COMPARE_NEAR(romp.box().bottom, 176, 1e-3);
    }

    void climbsALadderAndStandsOnItsTop()
    {
        Romp romp(playground(underSky({"##H###", "  H   ", "  H   ", "  H   ", "  H   ", " @H   ", "######"})));
        romp.hold({"right"}, 7);
        romp.hold({"up", "right"}, 30);
        QVERIFY(romp.state().isClimbing);
        COMPARE_NEAR(romp.hero().position.x, 40, 1e-6);
        const Vec2 hanging = romp.hero().position;
        romp.hold({}, 30);
        QCOMPARE(romp.hero().position, hanging);
        romp.hold({"up"}, 120);
        QVERIFY(romp.state().isOnFloor);
        COMPARE_NEAR(romp.box().bottom, 128, 1e-3);
        romp.hold({"down"}, 120);
        QVERIFY(romp.state().isOnFloor);
        COMPARE_NEAR(romp.box().bottom, 224, 1e-3);
        romp.hold({"up"}, 10);
        romp.hold({"up", "jump"}, 5);
        QVERIFY(!romp.state().isClimbing && romp.hero().velocity().y < -200);
    }

    void climbsDownOntoThePlatformThatALadderEndsOn()
    {
        for (const double y : {154, 155, 156, 157}) {
            Romp romp(playground(underSky({"H", "H", "H", "H", "=", " ", "@", "#"}), R""(, "climbSpeed": 2)""));
            romp.hero().position.y = y;
            romp.hold({"up"}, 1);
            romp.hold({"down"}, 40);
            COMPARE_NEAR(romp.box().bottom, 192, 1e-3);
        }
    }

    void getsOntoAOneWayPlatformThatItJustMisses()
    {
        for (const auto& [height, clears] : {std::pair("45", true), {"43", false}}) {
            for (const char* row : {"============", "     ======="}) {
                Romp romp(playground(underSky({row, "            ", "  @         ", "############"}),
                                     withText(R""(, "jumpHeight": "$", "heightUnit": "pixels")"", height)));
                romp.hold({"right", "jump"}, 60);
                COMPARE_NEAR(romp.box().bottom, clears ? 128 : 176, 1e-3);
            }
        }
        // From the side, as it falls.
        Romp romp(playground(underSky({"@       ", "#       ", "    ====", "        "})));
        while (romp.box().right < 62)
            romp.hold({"right"}, 1);
        romp.hero().position = {58, 155};
        romp.hold({"right"}, 2);
        COMPARE_NEAR(romp.box().bottom, 160, 1e-3);
    }

    void aBounceEndsOneFlightAndBeginsAnother()
    {
        Romp romp(playground(flatGround(), R""(, "extraJumps": "1")"", R""({"when": {"kind": "landed"}, "do": [
            {"kind": "jump"}, {"kind": "set", "variable": "a", "value": "airTime"}]})""));
        romp.hold({"jump"}, 5);
        romp.hold({}, 1);
        romp.hold({"jump"}, 5);
        QCOMPARE(romp.state().extraJumpsUsed, 1);
        romp.hold({}, 300);
        QCOMPARE(romp.state().extraJumpsUsed, 0);
        COMPARE_NEAR(romp.variable("a"), 0.38 + 0.38 / std::sqrt(1.5), 0.03);
    }

    void aChangeOfTypeInterruptsNeitherAJumpNorAClimb()
    {
        Game game = playground(
            underSky({"H  ", "H  ", "H @", "==="}), "",
            R""({"when": {"kind": "pressed", "input": "grow"}, "do": [{"kind": "change-type", "type": "Giant"}]})"");
        game.inputs.push_back({"grow"});
        game.types.emplace_back(SpriteType{.name = "Giant", .shape = game.types[0]->shape, .base = "Hero"});
        Romp plain(game);
        Romp changed(game);
        for (Romp* romp : {&plain, &changed})
            romp->hold({"jump"}, 1);
        plain.hold({}, 12);
        changed.hold({"grow"}, 12);
        COMPARE_NEAR(changed.box("Giant").bottom, plain.box().bottom, 1e-6);

        game.types.back().edit().shape = {Shape::Kind::Box, 0, 0, 10, 30};
        Romp standing(game);
        standing.hold({"grow"}, 30);
        COMPARE_NEAR(standing.box("Giant").bottom, 176, 1e-3);

        Romp climbing(game);
        climbing.hold({"left"}, 30);
        climbing.hold({"up"}, 25);
        climbing.hold({"grow"}, 30);
        QVERIFY(climbing.state("Giant").isClimbing);
    }

    void slidesDownWhatIsTooSteep()
    {
        Game game = playground(underSky({"     @    ", "          ", "          ", "          ", "##########"}));
        put(game, {.type = "Lift", .x = 90, .y = 172, .rotation = -65});
        Romp romp(game, 0);
        romp.hero().position.x = 85;
        romp.hold({}, 12);
        romp.hold({"right"}, 90);
        COMPARE_NEAR(romp.box().bottom, 192, 1e-3);
        QVERIFY(romp.box().right < 90 && romp.depthInSolids() < 1e-3);
    }

    void canJumpOutOfASteepGroove()
    {
        Game game = playground(underSky({"    @     ", "          ", "          ", "          ", "          "}));
        put(game, {.type = "Lift", .x = 60, .y = 172, .rotation = 60});
        put(game, {.type = "Lift", .x = 88, .y = 172, .rotation = -60});
        Romp romp(game, 60);
        QVERIFY(romp.state().isOnFloor);
        COMPARE_NEAR(romp.riseWhile({"jump"}, 30), 56, 1);
    }

    void theSidesOfTheLevelStopIt()
    {
        Romp romp(
            playground(flatGround(), "", R""({"when": {"kind": "edge"}, "do": [{"kind": "add", "variable": "a"}]})""));
        romp.hold({"left"}, 120);
        COMPARE_NEAR(romp.box().left, 0, 1e-6);
        QCOMPARE(romp.variable("a"), 1);
        QCOMPARE(romp.state().wall, 0);
    }

    void rulesHearEachEventOnce()
    {
        std::string rules =
            R""({"when": {"kind": "landed"}, "do": [{"kind": "set", "variable": "a", "value": "airTime"}]})"";
        for (const char* kind : {"jumped", "fell", "landed", "met-wall"})
            rules += withText(
                withText(
                    R""(, {"when": {"kind": "$"}, "do": [{"kind": "add", "variable": "word", "value": "\"$ \""}]})"",
                    kind),
                kind);
        Romp romp(playground(underSky({" @  #", "#####"}), "", rules));
        QVERIFY(romp.shown("word").empty());
        romp.hold({"jump"}, 60);
        romp.hold({"right"}, 60);
        QCOMPARE(romp.shown("word"), "jumped fell landed met-wall ");
        COMPARE_NEAR(romp.variable("a"), 0.38 + 0.38 / std::sqrt(1.5), 0.03);
    }

    void valuesTellWhatItDoes()
    {
        Romp romp(playground(underSky({"H    ", "H @ #", "#####"}), "", R""({"when": {"kind": "tick"}, "do": [
            {"kind": "set", "variable": "word", "value": "\"\""},
            {"kind": "if", "condition": "onFloor", "do": [{"kind": "add", "variable": "word", "value": "\"floor \""}]},
            {"kind": "if", "condition": "onWall", "do": [{"kind": "add", "variable": "word", "value": "\"wall \""}]},
            {"kind": "if", "condition": "onLadder", "do": [{"kind": "add", "variable": "word", "value": "\"ladder \""}]},
            {"kind": "if", "condition": "jumping", "do": [{"kind": "add", "variable": "word", "value": "\"up \""}]},
            {"kind": "if", "condition": "falling", "do": [{"kind": "add", "variable": "word", "value": "\"down \""}]}]})""));
        const auto after = [&](const Names& inputs, int ticks) {
            romp.hold(inputs, ticks);
            return romp.shown("word");
        };
        QCOMPARE(after({"jump"}, 10), "up ");
        QCOMPARE(after({"jump"}, 20), "down ");
        QCOMPARE(after({}, 30), "floor ");
        QCOMPARE(after({"right"}, 30), "floor wall ");
        QCOMPARE(after({"left"}, 60), "floor ");
        QCOMPARE(after({"up"}, 5), "ladder ");
    }

    void storyboardsFollowByName()
    {
        Game game = playground(flatGround());
        game.drawings.emplace_back(Drawing{.name = "Look"});
        for (const char* name : {"Idle", "walk", "jump", "fall"})
            game.drawings.back().edit().storyboards.push_back({.name = name, .timing = {.duration = 0.1}});
        game.types[0].edit().drawing = "Look";
        Romp romp(game);
        const auto after = [&](const Names& inputs, int ticks) {
            romp.hold(inputs, ticks);
            return game.drawings.back()->storyboards.at(romp.hero().playback.storyboard).name;
        };
        QCOMPARE(after({}, 1), "Idle");
        QCOMPARE(after({"right"}, 20), "walk");
        QCOMPARE(after({"jump"}, 20), "jump");
        QCOMPARE(after({"jump"}, 10), "fall");
        QCOMPARE(after({}, 30), "Idle");
    }

    void rulesDriveItAsKeysDo()
    {
        Romp romp(playground(underSky({"# @      #", "##########"}), "", R""(
            {"when": {"kind": "created"}, "do": [{"kind": "go", "way": "right"}]},
            {"when": {"kind": "met-wall"}, "do": [{"kind": "go", "way": "back"}, {"kind": "jump", "height": "6"}]})""));
        COMPARE_NEAR(romp.riseWhile({}, 90), 96, 0.1);
        COMPARE_NEAR(romp.hero().velocity().x, -120, 1e-6);
    }

    void hitsTheTilesThatItStandsOnAndBumps()
    {
        Romp romp(playground(underSky({"  b  ", "     ", "  @  ", "##b##"}), "", R""(
            {"when": {"kind": "collision", "with": "#brick", "side": "bottom"}, "do": [{"kind": "add", "variable": "a"}]},
            {"when": {"kind": "collision", "with": "#brick", "side": "top"}, "do": [{"kind": "add", "variable": "b"}]})""),
                  60);
        QCOMPARE(romp.variable("a"), 1);
        romp.hold({"jump"}, 60);
        QCOMPARE(romp.variable("a"), 2);
        QCOMPARE(romp.variable("b"), 1);
    }

    void oneThatIsPlacedALittleTooLowStands()
    {
        for (const char* floor : {"####", "===="}) {
            Game game = playground(underSky({"    ", floor}));
            put(game, {.type = "Hero", .x = 30, .y = 142});
            COMPARE_NEAR(Romp(game).box().bottom, 144, 1e-3);
        }
    }
};

BRICKLOOP_SUITE(PlatformerTest)

} // namespace brickloop

#include "PlatformerTest.moc"
