#include "gamecore/sim/grid/GridBoard.h"
#include "tests/gamecore/GridGame.h"
#include "tests/gamecore/RuleGame.h"

namespace brickloop {
namespace {

constexpr auto runsOn = R""(, "mode": "continuously")"";
constexpr auto pushesCrates = R""(, "pushes": "Crate")"";
constexpr auto stoppedByWalls = R""({"kind": "blocked", "by": "Wall"})"";
constexpr auto setsOff = R""("kind": "left-cell")"";
constexpr auto arrives = R""("kind": "entered-cell")"";

std::string whenCreatedGo(const std::string& way)
{
    return withText(R""({"when": {"kind": "created"}, "do": [{"kind": "go", "way": "$"}]})"", way);
}

/// The rules of box-pushing, on the letters of a map. Returns the hero's cell and then the crates'.
std::vector<Cell> cellsByReferenceRules(const Names& map, std::string_view keys, int mostPushed)
{
    std::vector<Cell> pieces(1);
    for (int row = 0; row < std::ssize(map); ++row) {
        for (int column = 0; column < std::ssize(map[row]); ++column) {
            if (map[row][column] == '@')
                pieces.front() = {column, row};
            else if (map[row][column] == '$')
                pieces.push_back({column, row});
        }
    }
    const CellRect floor{0, 0, static_cast<int>(map.front().size()), static_cast<int>(map.size())};
    for (const char key : keys) {
        const Way way = fourWays.at(std::string_view("lrud").find(key));
        std::vector<Cell*> row{&pieces.front()};
        Cell next = cellBeside(pieces.front(), way);
        for (auto crate = std::ranges::find(pieces, next); crate != pieces.end();
             crate = std::ranges::find(pieces, next)) {
            row.push_back(&*crate);
            next = cellBeside(next, way);
        }
        if (std::ssize(row) <= mostPushed + 1 && floor.contains(next) && map[next.row][next.column] != '#' &&
            map[next.row][next.column] != 'W')
            for (Cell* piece : row)
                *piece = cellBeside(*piece, way);
    }
    return pieces;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPressGlidesOneCellAtAnEvenSpeed()
    {
        Play play(gridGame({"@  "}, R""(, "speed": "7.5")""));
        for (int tick = 1; tick <= 8; ++tick) {
            play.run(1, play.holding(tick == 1 ? Names{"right"} : Names()));
            COMPARE_NEAR(play.first("Hero")->position.x, 8 + 2 * tick, 1e-9);
        }
        play.run(30);
        QCOMPARE(cellsOf(play), "1,0");
        QCOMPARE(play.first("Hero")->speed, 0.0);
    }

    void aTapNeverRepeatsAndAHeldKeyDoesWithoutAStutter()
    {
        Play play(gridGame({"@" + std::string(20, ' ')}, R""(, "speed": "15")""));
        play.run(15, play.holding({"right"}));
        play.run(30);
        QCOMPARE(cellsOf(play), "1,0");
        play.run(15, play.holding({"right"}));
        for (int tick = 1; tick <= 20; ++tick) {
            play.run(1, play.holding({"right"}));
            COMPARE_NEAR(play.first("Hero")->position.x, 40 + 4 * tick, 1e-9);
        }
    }

    void aKeyThatIsDownAsTheLevelStartsTakesNoStep()
    {
        Play play(
            gridGame({"@    "}, "", R""({"when": {"kind": "entered-cell"}, "do": [{"kind": "restart-level"}]})""));
        play.run(63, play.holding({"right"}));
        QCOMPARE(cellsOf(play), "0,0");
        QCOMPARE(play.world.lastId, 2U);
    }

    void noPressIsLostAtAnyPace()
    {
        QVERIFY(rc::check([] {
            const Names map = anyGridMap("#W$$$");
            const std::string keys = anyLetters("lrud", 120);
            const int most = anyInteger(1, 3);
            Play play(gridGame(
                map, fmt::format(R""({}, "mostPushed": {}, "speed": "{}")"", pushesCrates, most, anyInteger(1, 40)), "",
                stoppedByWalls));
            const int longestGap = anyInteger(0, 6);
            for (const char& key : keys)
                press(play, {&key, 1}, anyInteger(0, longestGap));
            play.run(longestGap + 2);
            QStringList expected;
            for (const Cell cell : cellsByReferenceRules(map, keys, most))
                expected << QString("%1,%2").arg(cell.column).arg(cell.row);
            RC_ASSERT((cellsOf(play) + " " + cellsOf(play, "Crate")).trimmed().toStdString() ==
                      expected.join(' ').toStdString());
        }));
    }

    void keysThatGoDownTogetherEachTakeAStep()
    {
        Play play(gridGame({"@ ", "  "}));
        play.run(1, play.holding({"right", "down"}));
        play.run(20);
        QCOMPARE(cellsOf(play), "1,1");
    }

    void aMoverAtSpeedZeroIgnoresPresses()
    {
        Play play(
            gridGame({"@  "}, R""(, "speed": "8 * a")"", counting("a", R""("kind": "pressed", "input": "fire")"")));
        press(play, "rfr");
        QCOMPARE(cellsOf(play), "1,0");
    }

    void aBumpFiresOnceWithItsSide()
    {
        const std::string rules = counting("a", R""("kind": "collision", "with": "#solid", "side": "left")"") + "," +
                                  counting("b", R""("kind": "collision", "with": "Wall", "side": "right")"");
        Play play(gridGame({"####", "#@ W", "#WW#"}, "", rules, stoppedByWalls));
        press(play, "rlud");
        QCOMPARE(play.variable("a") + play.variable("b"), 0.0);
        press(play, "llr");
        play.run(90, play.holding({"right"}));
        QCOMPARE(play.variable("a"), 2.0);
        QCOMPARE(play.variable("b"), 1.0);
        QCOMPARE(cellsOf(play), "2,1");
    }

    void aMoverTouchesOnlyWhatIsInTheCellsThatItEnters()
    {
        for (const char* mode : {"", runsOn}) {
            const std::string rules = counting("a", R""("kind": "collision", "with": "Goal")"") + "," +
                                      counting("b", R""("kind": "collision", "with": "#gem")"");
            Play play(gridGame({"..o.o", "@.o #", "oo.o."}, mode, rules));
            press(play, "rrr");
            QCOMPARE(cellsOf(play), "3,1");
            QCOMPARE(play.variable("a"), 1.0);
            QCOMPARE(play.variable("b"), 1.0);
        }
    }

    void edgesAreWallsUnlessABehaviourSaysOtherwise()
    {
        Game small = gridGame({"@ "}, "", counting("a", R""("kind": "edge", "side": "left")""));
        small.types[0].edit().shape.width = 10;
        Play closed(small);
        press(closed, "lud");
        QCOMPARE(cellsOf(closed), "0,0");
        QCOMPARE(closed.variable("a"), 1.0);

        Play open(gridGame({"@ "}, "", "", R""({"kind": "edges", "policy": "pass", "sides": "top"})""));
        press(open, "lu");
        QCOMPARE(cellsOf(open), "0,-1");
    }

    void aTunnelLeadsToTheFarSideWithNoStreakAndNoTimeLost()
    {
        Play play(gridGame({"@   ", "    "}, runsOn + std::string(R""(, "speed": "6")""), "",
                           R""({"kind": "edges", "sides": "left-right"})""));
        for (int tick = 0; tick < 90; ++tick) {
            play.run(1, play.holding({"left"}));
            const Sprite& hero = *play.first("Hero");
            COMPARE_NEAR(hero.position.x - hero.previousPosition.x, -1.6, 1e-9);
        }
        COMPARE_NEAR(play.first("Hero")->position.x, 56, 1e-6);

        Play walled(gridGame({"@ #"}, "", "", R""({"kind": "edges"})""));
        press(walled, "l");
        QCOMPARE(cellsOf(walled), "0,0");
    }

    void aTurnIsRememberedUntilItsOpeningAndCostsNoSpeed()
    {
        Play play(gridGame({"@     ", "### ##", "### ##", "### ##"}, runsOn + std::string(R""(, "speed": "7")"")));
        press(play, "r", 0);
        press(play, "d", 0);
        play.run(43);
        COMPARE_NEAR(play.first("Hero")->position.y, 8 + 16 * (7 * 0.75 - 3), 1e-6);
        play.run(60);
        QCOMPARE(cellsOf(play), "3,3");
    }

    void aContinuousMoverTurnsBackInMidStep()
    {
        Play play(gridGame({"@     "}, runsOn + std::string(R""(, "speed": "6")"")));
        press(play, "r", 14);
        press(play, "l", 0);
        COMPARE_NEAR(play.first("Hero")->position.x, 8 + 1.6 * 14, 1e-6);
    }

    void aFastMoverCollectsRoundACornerAndNotAcrossIt()
    {
        Game game = gridGame({"@ .", " o ", "  ."}, runsOn + std::string(R""(, "speed": "240")""),
                             counting("a", R""("kind": "collision", "with": "Goal")"") + "," +
                                 counting("b", R""("kind": "collision", "with": "#gem")""));
        game.levels[0].edit().layers[1].cells.set({0, 1}, TileRef::of(0, tileOfLetter('#')));
        game.levels[0].edit().layers[1].cells.set({1, 1}, TileRef::of(0, tileOfLetter('#')));
        game.levels[0].edit().layers[1].cells.set({1, 2}, TileRef::of(0, tileOfLetter('o')));
        Play play(game);
        play.run(1, play.holding({"right", "down"}));
        QCOMPARE(cellsOf(play), "2,2");
        QCOMPARE(play.variable("a"), 2.0);
        QCOMPARE(play.variable("b"), 0.0);
    }

    void moversNeverEnterAWallNorShareACell()
    {
        QVERIFY(rc::check([] {
            const Names map = anyGridMap("#W$FF");
            const auto anyGrid = [] {
                return fmt::format(R""({}, "mode": "{}", "speed": "{}")"", pushesCrates,
                                   Names{"in-steps", "continuously", "in-turns"}[anyInteger(0, 2)],
                                   anyNumber(1, anyInteger(0, 1) == 0 ? 12 : 200));
            };
            const std::string walls =
                R""({"kind": "blocked", "by": "Foe"}, {"kind": "blocked", "by": "Hero"}, {"kind": "edges", "sides": "left-right"},)"" +
                std::string(stoppedByWalls);
            Game game = gridGame(map, anyGrid(), "", walls);
            setBlocks(game, "Foe", withText(R""({"kind": "grid"$},)"", anyGrid()) + walls,
                      R""({"when": {"kind": "tick"}, "if": "random(0, 9) < 1", "do": [{"kind": "go", "way": "left"}]},
                      {"when": {"kind": "tick"}, "if": "random(0, 9) < 1", "do": [{"kind": "go", "way": "down"}]},
                      {"when": {"kind": "tick"}, "if": "random(0, 9) < 1", "do": [{"kind": "go", "way": "back"}]})"");
            Play play(game);
            for (int tick = 0; tick < 150; ++tick) {
                play.run(1, {.held = anyInteger(0, 3) == 0 ? static_cast<unsigned>(anyInteger(0, 15)) : 0});
                RC_ASSERT(play.world.fault.empty());
                const GridBoard board({*play.program, play.world});
                std::set<Cell> taken;
                for (int index = 0; index < play.world.spriteCount(); ++index) {
                    RC_ASSERT(taken.insert(board.cellOf(index)).second);
                    const Sprite& sprite = play.world.sprites[index];
                    const CellRect under = board.lattice().cellsIn(Rect::around(sprite.position, {15.9, 15.9}));
                    RC_ASSERT(under.count() <= 2);
                    for (const Cell cell : {Cell{under.left, under.top}, Cell{under.right - 1, under.bottom - 1}}) {
                        const char letter = map.at(cell.row).at((cell.column + 12) % 12);
                        RC_ASSERT(letter != '#');
                        RC_ASSERT((letter == 'W') == (game.types[sprite.type]->name == "Wall"));
                    }
                }
            }
        }));
    }

    void aCrateGlidesWithItsPusherAndRulesCountBoth()
    {
        Game game =
            gridGame({"@ $ $#"}, pushesCrates,
                     counting("a", setsOff) + "," + counting("word", R""("kind": "collision", "with": "Crate")""));
        game.variables["word"] = game.variables["a"];
        setBlocks(game, "Crate", "", counting("b", arrives));
        Play play(game);
        press(play, "r");
        press(play, "r", 3);
        QCOMPARE(cellsOf(play) + " " + cellsOf(play, "Crate"), "1.5,0 2.5,0 4,0");
        press(play, "r");
        QCOMPARE(cellsOf(play, "Crate"), "3,0 4,0");
        QCOMPARE(play.variable("a"), 2.0);
        QCOMPARE(play.variable("b"), 1.0);
        QCOMPARE(play.variable("word"), 1.0);
    }

    void aCrateWithItsOwnBehaviourGoesWhereItsPusherCannot()
    {
        for (const auto& [own, cells] : {std::pair("", "1,0"), std::pair(R""({"kind": "grid"})"", "2,0")}) {
            Game game = gridGame({"@$W "}, pushesCrates, "", stoppedByWalls);
            setBlocks(game, "Crate", own);
            Play play(game);
            press(play, "rr");
            QCOMPARE(cellsOf(play, "Crate"), cells);
        }
    }

    void aCrateEndsItsStepWhenItsPusherIsGone()
    {
        Play play(gridGame({"@$ "}, pushesCrates, R""({"when": {"kind": "left-cell"}, "do": [{"kind": "destroy"}]})""));
        press(play, "r");
        QCOMPARE(cellsOf(play, "Crate"), "2,0");
    }

    void pushingATypeWithAnotherWayOfMovingIsAProblem()
    {
        Game game = gridGame({"@$ "}, pushesCrates);
        setBlocks(game, "Crate", R""({"kind": "crate"})"");
        VERIFY_CONTAINS(faultOf(game), "“Crate” has another way of moving");
    }

    void aBehaviourThatGivesAPushedTypeASpeedIsAProblem()
    {
        for (const char* behaviour : {R""({"kind": "gravity"})"", R""({"kind": "move", "speed": "50"})"",
                                      R""({"kind": "chase", "aim": "wander"})""}) {
            Game game = gridGame({"@$ "}, pushesCrates);
            setBlocks(game, "Crate", behaviour);
            VERIFY_CONTAINS(faultOf(game), "“Crate” can be pushed on the grid");
        }
    }

    void aSpeedFromARuleTakesNoPushedSpriteThroughAWall()
    {
        Game game = gridGame({"@$ #", "####"}, pushesCrates);
        setBlocks(
            game, "Crate", "",
            R""({"when": {"kind": "tick"}, "do": [{"kind": "set-sprite-value", "variable": "speed", "value": "99"}]})"");
        Play play(game);
        play.run(60);
        QCOMPARE(cellsOf(play, "Crate"), "1,0");
        press(play, "rr");
        QCOMPARE(cellsOf(play, "Crate"), "2,0");
    }

    void aBoulderThatGoesDownFallsWhereItIsPushedOffALedge()
    {
        Game game = gridGame({"@$ ", "## ", "## "}, pushesCrates);
        setBlocks(game, "Crate", R""({"kind": "grid"})"", whenCreatedGo("down"));
        Play play(game);
        press(play, "r", 60);
        QCOMPARE(cellsOf(play, "Crate"), "2,2");
    }

    void aChasersFirstTurnIsTheSameHoweverLongThePlayerWaits()
    {
        Game game = gridGame({"@   F  "});
        setBlocks(game, "Foe", R""({"kind": "grid", "mode": "in-turns"},
            {"kind": "chase", "target": {"nearest": "Hero"}, "turnsBack": false})"");
        for (const int wait : {0, 30}) {
            Play play(game);
            play.run(wait);
            press(play, "r");
            QCOMPARE(cellsOf(play, "Foe"), "3,0");
        }
    }

    void aStepGoesOnThroughAChangeOfType()
    {
        Game game = gridGame({"@    #"}, runsOn,
                             R""({"when": {"kind": "left-cell"}, "do": [{"kind": "change-type", "type": "Foe"}]})"");
        setBlocks(game, "Foe", R""({"kind": "grid", "mode": "continuously"})"");
        Play play(game);
        press(play, "r", 60);
        QCOMPARE(cellsOf(play, "Foe"), "4,0");
    }

    void aSpriteThatIsPutElsewhereGoesOnFromTheCellThere()
    {
        Play play(gridGame({"@    ", "    #"}, runsOn, R""({"when": {"kind": "pressed", "input": "fire"},
            "do": [{"kind": "move-to", "x": "3", "y": "30"}]})""));
        press(play, "r", 3);
        press(play, "f", 60);
        QCOMPARE(cellsOf(play), "3,1");
    }

    void aSlideOnIceEndsBeforeTheNextPressCounts()
    {
        for (const int gap : {0, 1, 60}) {
            Play play(gridGame({"@~~~  ", "      "}, "", R""({"when": {"kind": "entered-cell"},
                "if": "tileIs(self.x, self.y, '#water')", "do": [{"kind": "step"}]})""));
            press(play, "rd", gap);
            play.run(10);
            QCOMPARE(cellsOf(play), "4,1");
        }
    }

    void anEnemyTakesOneStepForEachMoveAtAnyPace()
    {
        for (const int gap : {0, 1, 3, 60}) {
            Game game = gridGame({"@ #     ", "F      #"});
            setBlocks(game, "Foe",
                      R""({"kind": "grid", "mode": "in-turns", "up": "up"}, {"kind": "bounce", "off": "#solid"})"",
                      whenCreatedGo("right"));
            Play play(game);
            press(play, "rurlrlrlrl", gap);
            play.run(10);
            QCOMPARE(cellsOf(play, "Foe"), "4,1");
        }
    }

    void canGoTellsWallsFromPushes()
    {
        Play play(
            gridGame({"  #  ", "$$@$ ", "     "}, pushesCrates, R""({"when": {"kind": "tick"}, "do": [{"kind": "set",
            "variable": "word", "value": "'' + canGo('left') + canGo('right') + canGo('up') + canGo('down') + ' ' + gliding + pushing"}]})""));
        play.run(1);
        QCOMPARE(play.shown("word"), "noyesnoyes nono");
        press(play, "r", 0);
        QCOMPARE(play.shown("word"), "yesnoyesyes yesyes");
        VERIFY_CONTAINS(faultOf(gridGame({"@"}, "", R""({"when": {"kind": "tick"}, "if": "canGo('top')"})"")),
                        "canGo takes");
    }

    void cellsAreTheTilesUntilTheLevelHasAGridOfItsOwn()
    {
        Game game = gridGame({"@     #", "     # "});
        game.levels[0].edit().gridWidth = game.levels[0].edit().gridHeight = Level().gridWidth;
        Play byTiles(game);
        press(byTiles, "rd");
        QCOMPARE(cellsOf(byTiles), "1,1");

        game.levels[0].edit().gridHeight = 16;
        Play play(game);
        press(play, "rd");
        press(play, "r");
        QCOMPARE(play.first("Hero")->position, (Vec2{48, 24}));
    }

    void storyboardsNamedAfterStatesPlayInThem()
    {
        Game game = gridGame({"@ $ ", "    "}, pushesCrates);
        const Names names{"Idle", "Walk", "Walk down", "push"};
        for (const std::string& name : names)
            game.drawings[0].edit().storyboards.push_back({.name = name, .timing = {.duration = 1}});
        game.types[0].edit().drawing = "Burst";
        Play play(game);
        const auto shownAfter = [&](std::string_view key, int ticks) {
            press(play, key, 0);
            play.run(ticks);
            return game.drawings[0]->storyboards.at(play.first("Hero")->playback.storyboard).name;
        };
        QCOMPARE(shownAfter("r", 2), "Walk");
        QCOMPARE(shownAfter("", 20), "Idle");
        QCOMPARE(shownAfter("r", 2), "push");
        QCOMPARE(shownAfter("d", 2), "Walk down");
    }
};

BRICKLOOP_SUITE(GridTest)

} // namespace brickloop

#include "GridTest.moc"
