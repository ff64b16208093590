#include "gamecore/sim/Storyboards.h"
#include "tests/gamecore/PlatformGame.h"

namespace brickloop {
namespace {

/// The map with that many empty rows on top.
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

/// A platformer among tiles. A test whose name has no subject is about the Hero.
class PlatformerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesItsRunSpeedInTheStatedTime()
    {
        PlatformPlay play(
            platformGame(flatGround(), R""(, "runSpeed": "100", "speedUnit": "pixels", "timeToRun": "0.5")""));
        play.hold({"right"}, 15);
        COMPARE_NEAR(play.hero().velocity().x, 50, 1e-6);
        play.hold({"right"}, 30);
        COMPARE_NEAR(play.hero().velocity().x, 100, 1e-6);
        play.hold({}, 4);
        QCOMPARE(play.hero().speed, 0);
        play.hold({"left"}, 1);
        QCOMPARE(play.hero().scale.x, -1);
    }

    void reachesTheTopAtTheStatedTime()
    {
        PlatformPlay play(platformGame(flatGround(), R""(, "jumpHeight": "4", "timeToTop": 0.5)""));
        const double ground = play.hero().position.y;
        play.hold({"jump"}, 30);
        COMPARE_NEAR(ground - play.hero().position.y, 64, 1e-6);
        COMPARE_NEAR(play.hero().speed, 0, 1e-6);
    }

    void jumpsHigherTheLongerTheKeyIsHeld()
    {
        double before = 16;
        for (const int ticks : {1, 6, 12, 30}) {
            PlatformPlay play(platformGame(flatGround()));
            const double rise = play.riseWhile({"jump"}, ticks) + play.riseWhile({}, 40);
            QVERIFY(rise > before + 3);
            before = rise;
        }
        COMPARE_NEAR(before, 56, 0.1);
    }

    void holdingTheKeyJumpsOnce()
    {
        PlatformPlay play(platformGame(flatGround()));
        play.hold({"jump"}, 60);
        QCOMPARE(play.riseWhile({"jump"}, 60), 0);
    }

    void jumpsJustAfterLeavingALedge()
    {
        for (const auto& [late, jumps] : {std::pair(0, true), {4, true}, {7, false}}) {
            PlatformPlay play(platformGame(underSky({" @      ", "###     "})));
            while (play.state().isOnFloor)
                play.hold({"right"}, 1);
            play.hold({}, late);
            QCOMPARE(play.riseWhile({"jump"}, 30) > 50, jumps);
        }
    }

    void remembersAPressJustBeforeLanding()
    {
        PlatformPlay flight(platformGame(flatGround()));
        int ticks = 1;
        for (flight.hold({"jump"}, 1); !flight.state().isOnFloor; flight.hold({}, 1))
            ++ticks;
        for (const auto& [early, jumps] : {std::pair(1, true), {6, true}, {9, false}}) {
            PlatformPlay play(platformGame(flatGround()));
            play.hold({"jump"}, 1);
            play.hold({}, ticks - 1 - early);
            play.hold({"jump"}, early + 1);
            QCOMPARE(!play.state().isOnFloor, jumps);
        }
    }

    void slipsPastTheCornerOfACeiling()
    {
        for (const auto& [overlap, passes] : {std::pair(3.5, true), {5.0, false}}) {
            PlatformPlay play(platformGame(underSky({"##    ", "      ", "   @  ", "######"})));
            play.hero().position.x = 32 + 5 - overlap;
            QCOMPARE(play.riseWhile({"jump"}, 30) > 55, passes);
        }
    }

    void getsOntoALedgeThatItJustMisses()
    {
        for (const auto& [height, clears] : {std::pair("45", true), {"43", false}}) {
            PlatformPlay play(platformGame(underSky({"   ###", "   ###", "  @###", "######"}),
                                           withText(R""(, "jumpHeight": "$", "heightUnit": "pixels")"", height)));
            play.hold({"right", "jump"}, 60);
            QCOMPARE(play.box().left > 48, clears);
        }
    }

    void withoutAirControlItKeepsItsSpeed()
    {
        PlatformPlay play(platformGame(flatGround(), R""(, "airControl": 0)""));
        play.hold({"right"}, 20);
        play.hold({"right", "jump"}, 1);
        play.hold({"left", "jump"}, 20);
        COMPARE_NEAR(play.hero().velocity().x, 120, 1e-6);
    }

    void hasItsExtraJumpsAgainOnLanding()
    {
        PlatformPlay play(platformGame(flatGround(), R""(, "extraJumps": "1")""));
        for (int round = 0; round < 2; ++round) {
            double rise = 0;
            for (int press = 0; press < 3; ++press) {
                rise += play.riseWhile({"jump"}, 23);
                play.hold({}, 1);
            }
            COMPARE_NEAR(rise, 112, 0.5);
            play.hold({}, 90);
        }
    }

    void slidesDownAndJumpsOffWalls()
    {
        Names shaft(30, "#   #");
        shaft.insert(shaft.end(), {"#  @#", "#####"});
        PlatformPlay play(platformGame(shaft, R""(, "wallSlide": true, "wallJump": true)""));
        const double ground = play.hero().position.y;
        play.hold({"right", "jump"}, 45);
        QCOMPARE(play.state().wall, 1);
        QVERIFY(play.hero().velocity().y > 0 && play.hero().velocity().y < 60);
        for (const char* way : {"left", "right", "left", "right"}) {
            play.hold({way}, 1);
            play.hold({way, "jump"}, 24);
        }
        QVERIFY(ground - play.hero().position.y > 200);

        PlatformPlay plain(platformGame(shaft));
        plain.hold({"right", "jump"}, 30);
        plain.hold({"right"}, 1);
        QCOMPARE(plain.riseWhile({"right", "jump"}, 3), 0);
    }

    void jumpsThroughOneWayTilesAndDropsThroughOneAtATime()
    {
        PlatformPlay play(platformGame(underSky({"======", "======", "  @   ", "######"})));
        play.hold({"jump"}, 60);
        COMPARE_NEAR(play.box().bottom, 128, 1e-3);
        play.hold({"down"}, 40);
        COMPARE_NEAR(play.box().bottom, 144, 1e-3);
        play.hold({"down", "jump"}, 40);
        COMPARE_NEAR(play.box().bottom, 176, 1e-3);
    }

    void climbsALadderAndStandsOnItsTop()
    {
        PlatformPlay play(
            platformGame(underSky({"##H###", "  H   ", "  H   ", "  H   ", "  H   ", " @H   ", "######"})));
        play.hold({"right"}, 7);
        play.hold({"up", "right"}, 30);
        QVERIFY(play.state().isClimbing);
        COMPARE_NEAR(play.hero().position.x, 40, 1e-6);
        const Vec2 hanging = play.hero().position;
        play.hold({}, 30);
        QCOMPARE(play.hero().position, hanging);
        play.hold({"up"}, 120);
        QVERIFY(play.state().isOnFloor);
        COMPARE_NEAR(play.box().bottom, 128, 1e-3);
        play.hold({"down"}, 120);
        QVERIFY(play.state().isOnFloor);
        COMPARE_NEAR(play.box().bottom, 224, 1e-3);
        play.hold({"up"}, 10);
        play.hold({"up", "jump"}, 5);
        QVERIFY(!play.state().isClimbing && play.hero().velocity().y < -200);
    }

    void climbsDownOntoThePlatformThatALadderEndsOn()
    {
        for (const double y : {154, 155, 156, 157}) {
            PlatformPlay play(
                platformGame(underSky({"H", "H", "H", "H", "=", " ", "@", "#"}), R""(, "climbSpeed": 2)""));
            play.hero().position.y = y;
            play.hold({"up"}, 1);
            play.hold({"down"}, 40);
            COMPARE_NEAR(play.box().bottom, 192, 1e-3);
        }
    }

    void getsOntoAOneWayPlatformThatItJustMisses()
    {
        for (const auto& [height, clears] : {std::pair("45", true), {"43", false}}) {
            for (const char* row : {"============", "     ======="}) {
                PlatformPlay play(platformGame(underSky({row, "            ", "  @         ", "############"}),
                                               withText(R""(, "jumpHeight": "$", "heightUnit": "pixels")"", height)));
                play.hold({"right", "jump"}, 60);
                COMPARE_NEAR(play.box().bottom, clears ? 128 : 176, 1e-3);
            }
        }
        // From the side, as it falls.
        PlatformPlay play(platformGame(underSky({"@       ", "#       ", "    ====", "        "})));
        while (play.box().right < 62)
            play.hold({"right"}, 1);
        play.hero().position = {58, 155};
        play.hold({"right"}, 2);
        COMPARE_NEAR(play.box().bottom, 160, 1e-3);
    }

    void aBounceEndsOneFlightAndBeginsAnother()
    {
        PlatformPlay play(
            platformGame(flatGround(), R""(, "extraJumps": "1")"", R""({"when": {"kind": "landed"}, "do": [
            {"kind": "jump"}, {"kind": "set", "variable": "a", "value": "airTime"}]})""));
        play.hold({"jump"}, 5);
        play.hold({}, 1);
        play.hold({"jump"}, 5);
        QCOMPARE(play.state().extraJumpsUsed, 1);
        play.hold({}, 300);
        QCOMPARE(play.state().extraJumpsUsed, 0);
        COMPARE_NEAR(play.variable("a"), 0.38 + 0.38 / std::sqrt(1.5), 0.03);
    }

    void aChangeOfTypeInterruptsNeitherAJumpNorAClimb()
    {
        Game game = platformGame(
            underSky({"H  ", "H  ", "H @", "==="}), "",
            R""({"when": {"kind": "pressed", "input": "grow"}, "do": [{"kind": "change-type", "type": "Giant"}]})"");
        game.inputs.push_back({"grow"});
        game.types.emplace_back(SpriteType{.name = "Giant", .shape = game.types[0]->shape, .base = "Hero"});
        PlatformPlay plain(game);
        PlatformPlay changed(game);
        for (PlatformPlay* play : {&plain, &changed})
            play->hold({"jump"}, 1);
        plain.hold({}, 12);
        changed.hold({"grow"}, 12);
        COMPARE_NEAR(changed.box("Giant").bottom, plain.box().bottom, 1e-6);

        game.types.back().edit().shape = {Shape::Kind::Box, 0, 0, 10, 30};
        PlatformPlay standing(game);
        standing.hold({"grow"}, 30);
        COMPARE_NEAR(standing.box("Giant").bottom, 176, 1e-3);

        PlatformPlay climbing(game);
        climbing.hold({"left"}, 30);
        climbing.hold({"up"}, 25);
        climbing.hold({"grow"}, 30);
        QVERIFY(climbing.state("Giant").isClimbing);
    }

    void slidesDownWhatIsTooSteep()
    {
        Game game = platformGame(underSky({"     @    ", "          ", "          ", "          ", "##########"}));
        put(game, {.type = "Lift", .x = 90, .y = 172, .rotation = -65});
        PlatformPlay play(game, 0);
        play.hero().position.x = 85;
        play.hold({}, 12);
        play.hold({"right"}, 90);
        COMPARE_NEAR(play.box().bottom, 192, 1e-3);
        QVERIFY(play.box().right < 90 && play.depthInSolids() < 1e-3);
    }

    void canJumpOutOfASteepGroove()
    {
        Game game = platformGame(underSky({"    @     ", "          ", "          ", "          ", "          "}));
        put(game, {.type = "Lift", .x = 60, .y = 172, .rotation = 60});
        put(game, {.type = "Lift", .x = 88, .y = 172, .rotation = -60});
        PlatformPlay play(game, 60);
        QVERIFY(play.state().isOnFloor);
        COMPARE_NEAR(play.riseWhile({"jump"}, 30), 56, 1);
    }

    void theSidesOfTheLevelStopIt()
    {
        PlatformPlay play(platformGame(flatGround(), "",
                                       R""({"when": {"kind": "edge"}, "do": [{"kind": "add", "variable": "a"}]})""));
        play.hold({"left"}, 120);
        COMPARE_NEAR(play.box().left, 0, 1e-6);
        QCOMPARE(play.variable("a"), 1);
        QCOMPARE(play.state().wall, 0);
    }

    void eachMovementTriggerFiresOnce()
    {
        std::string rules =
            R""({"when": {"kind": "landed"}, "do": [{"kind": "set", "variable": "a", "value": "airTime"}]})"";
        for (const char* kind : {"jumped", "fell", "landed", "met-wall"})
            rules += withText(
                withText(
                    R""(, {"when": {"kind": "$"}, "do": [{"kind": "add", "variable": "word", "value": "\"$ \""}]})"",
                    kind),
                kind);
        PlatformPlay play(platformGame(underSky({" @  #", "#####"}), "", rules));
        QVERIFY(play.shown("word").empty());
        play.hold({"jump"}, 60);
        play.hold({"right"}, 60);
        QCOMPARE(play.shown("word"), "jumped fell landed met-wall ");
        COMPARE_NEAR(play.variable("a"), 0.38 + 0.38 / std::sqrt(1.5), 0.03);
    }

    void expressionsReportItsState()
    {
        PlatformPlay play(platformGame(underSky({"H    ", "H @ #", "#####"}), "", R""({"when": {"kind": "tick"}, "do": [
            {"kind": "set", "variable": "word", "value": "\"\""},
            {"kind": "if", "condition": "onFloor", "do": [{"kind": "add", "variable": "word", "value": "\"floor \""}]},
            {"kind": "if", "condition": "onWall", "do": [{"kind": "add", "variable": "word", "value": "\"wall \""}]},
            {"kind": "if", "condition": "onLadder", "do": [{"kind": "add", "variable": "word", "value": "\"ladder \""}]},
            {"kind": "if", "condition": "jumping", "do": [{"kind": "add", "variable": "word", "value": "\"up \""}]},
            {"kind": "if", "condition": "falling", "do": [{"kind": "add", "variable": "word", "value": "\"down \""}]}]})""));
        const auto after = [&](const Names& inputs, int ticks) {
            play.hold(inputs, ticks);
            return play.shown("word");
        };
        QCOMPARE(after({"jump"}, 10), "up ");
        QCOMPARE(after({"jump"}, 20), "down ");
        QCOMPARE(after({}, 30), "floor ");
        QCOMPARE(after({"right"}, 30), "floor wall ");
        QCOMPARE(after({"left"}, 60), "floor ");
        QCOMPARE(after({"up"}, 5), "ladder ");
    }

    void storyboardsNamedAfterStatesPlayInThem()
    {
        Game game = platformGame(flatGround());
        game.drawings.emplace_back(Drawing{.name = "Look"});
        for (const char* name : {"Idle", "walk", "jump", "fall"})
            game.drawings.back().edit().storyboards.push_back({.name = name, .timing = {.duration = 0.1}});
        game.types[0].edit().drawing = "Look";
        PlatformPlay play(game);
        const auto after = [&](const Names& inputs, int ticks) {
            play.hold(inputs, ticks);
            return game.drawings.back()->storyboards.at(play.hero().playback.storyboard).name;
        };
        QCOMPARE(after({}, 1), "Idle");
        QCOMPARE(after({"right"}, 20), "walk");
        QCOMPARE(after({"jump"}, 20), "jump");
        QCOMPARE(after({"jump"}, 10), "fall");
        QCOMPARE(after({}, 30), "Idle");
    }

    void rulesDriveItAsKeysDo()
    {
        PlatformPlay play(platformGame(underSky({"# @      #", "##########"}), "", R""(
            {"when": {"kind": "created"}, "do": [{"kind": "go", "way": "right"}]},
            {"when": {"kind": "met-wall"}, "do": [{"kind": "go", "way": "back"}, {"kind": "jump", "height": "6"}]})""));
        COMPARE_NEAR(play.riseWhile({}, 90), 96, 0.1);
        COMPARE_NEAR(play.hero().velocity().x, -120, 1e-6);
    }

    void hitsTheTilesThatItStandsOnAndBumps()
    {
        PlatformPlay play(platformGame(underSky({"  b  ", "     ", "  @  ", "##b##"}), "", R""(
            {"when": {"kind": "collision", "with": "#brick", "side": "bottom"}, "do": [{"kind": "add", "variable": "a"}]},
            {"when": {"kind": "collision", "with": "#brick", "side": "top"}, "do": [{"kind": "add", "variable": "b"}]})""),
                          60);
        QCOMPARE(play.variable("a"), 1);
        play.hold({"jump"}, 60);
        QCOMPARE(play.variable("a"), 2);
        QCOMPARE(play.variable("b"), 1);
    }

    void standsOnTheFloorWhenPlacedALittleTooLow()
    {
        for (const char* floor : {"####", "===="}) {
            Game game = platformGame(underSky({"    ", floor}));
            put(game, {.type = "Hero", .x = 30, .y = 142});
            COMPARE_NEAR(PlatformPlay(game).box().bottom, 144, 1e-3);
        }
    }
};

BRICKLOOP_SUITE(PlatformerTest)

} // namespace brickloop

#include "PlatformerTest.moc"
