#include "gamecore/compile/Compile.h"
#include "tests/gamecore/ChaseGame.h"

#include <set>

namespace brickloop {

/// Chasers that move freely. ChasingMoversTest has those on the grid, and platformers.
class ChasingTest : public QObject {
    Q_OBJECT

    /// At 2 px a tick.
    static std::string chasing(const std::string& more = "")
    {
        return withText(R""({"kind": "chase", "target": {"nearest": "Hero"}, "speed": 120$})"", more);
    }

    static std::string goingTo(Vec2 place, const std::string& more = "")
    {
        return withText(R""({"kind": "chase", "speed": 120, $})"",
                        fmt::format(R""("x": {}, "y": {}{})"", place.x, place.y, more));
    }

    static Shape& shapeOfChaser(Game& game) { return game.types[2].edit().shape; }

    static inline const std::string stoppedByWalls = R""(, {"kind": "blocked", "by": "Wall"})"";

private Q_SLOTS:
    void aChaserGoesRoundAWallAtFullSpeedAndStopsOnItsTarget()
    {
        Play play(chaseGame({"C  #   ", "   #   ", "   #  @", "       "}, chasing()));
        int ticks = 0;
        for (; (play.first("Chaser")->position - middleOf({6, 2})).length() > 2 && ticks < 100; ++ticks) {
            play.run(1);
            COMPARE_NEAR((play.first("Chaser")->position - play.first("Chaser")->previousPosition).length(), 2, 1e-6);
        }
        QVERIFY(ticks < 66);
        play.run(10);
        COMPARE_NEAR((play.first("Chaser")->position - middleOf({6, 2})).length(), 0, 1e-6);
        QCOMPARE(play.first("Chaser")->speed, 0.0);
    }

    void aChaserOfAnySizeAndShapeArrivesAsSoonAsItsWayAllows()
    {
        QVERIFY(rc::check([] {
            const int cellsWide = anyInteger(1, 3);
            const double size = anyInteger(0, 2) == 0 ? 16 * cellsWide : 16 * cellsWide - anyNumber(0, 14);
            Names map = anyWalledMap(20, 14, anyNumber(0.1, 0.3) / cellsWide / cellsWide);
            const char wall = anyInteger(0, 1) == 0 ? '#' : 'W';
            const Cell corner{anyInteger(12, 20 - cellsWide), anyInteger(0, 14 - cellsWide)};
            for (int row = 0; row < cellsWide; ++row) {
                map[row].replace(0, cellsWide, cellsWide, ' ');
                map[corner.row + row].replace(corner.column, cellsWide, cellsWide, ' ');
            }
            for (std::string& row : map)
                std::ranges::replace(row, '#', wall);
            const Vec2 start = Vec2{8, 8} * cellsWide;
            const Vec2 goal = start + Vec2{16.0 * corner.column, 16.0 * corner.row};
            const bool diagonals = anyInteger(0, 2) > 0;
            Game game = chaseGame(map, goingTo(goal, diagonals ? "" : R""(, "diagonals": false)"") + stoppedByWalls,
                                  measuring(fmt::format("wayToPlace({}, {}, {})", goal.x, goal.y, diagonals)));
            shapeOfChaser(game) = {.kind = anyInteger(0, 1) == 0 ? Shape::Kind::Box : Shape::Kind::Circle,
                                   .width = size,
                                   .height = size,
                                   .radius = size / 2};
            put(game, {.type = "Chaser", .x = start.x, .y = start.y});
            Play play(game);
            RC_PRE(play.variable("a") < limits::magnitude);
            const int allowed = static_cast<int>(play.variable("a") / 2 * 1.05) + 2;
            RC_ASSERT(ticksToReach(play, goal, allowed) <= allowed);
        }));
    }

    void wallsAtAnyPlaceAndAngleNeverTrapAChaser()
    {
        QVERIFY(rc::check([] {
            const Vec2 goal{anyNumber(290, 305), anyNumber(15, 220)};
            const bool turns = anyInteger(0, 1) == 0;
            Game game = chaseGame(Names(15, std::string(20, ' ')),
                                  goingTo(goal) + stoppedByWalls + (turns ? R""(, {"kind": "face-motion"})"" : ""),
                                  measuring(fmt::format("wayToPlace({}, {})", goal.x, goal.y)));
            shapeOfChaser(game).kind = anyInteger(0, 1) == 0 ? Shape::Kind::Box : Shape::Kind::Circle;
            shapeOfChaser(game).width = shapeOfChaser(game).height = anyNumber(4, 20);
            shapeOfChaser(game).radius = shapeOfChaser(game).width / 2;
            put(game, {.type = "Chaser", .x = 15, .y = anyNumber(15, 220)});
            for (int count = anyInteger(3, 14); count > 0; --count)
                put(game, {.type = "Wall",
                           .x = anyNumber(80, 225),
                           .y = anyNumber(0, 240),
                           .rotation = anyInteger(0, 1) * anyNumber(0, 180),
                           .scaleX = anyNumber(0.05, 1) * (anyInteger(0, 1) * 2 - 1),
                           .scaleY = anyNumber(0.5, 5.5)});
            Play play(game);
            RC_PRE(play.variable("a") < limits::magnitude);
            const int allowed = static_cast<int>(play.variable("a") / 2 * (turns ? 1.3 : 1.05)) + 6;
            RC_ASSERT(ticksToReach(play, goal, allowed) <= allowed);
        }));
    }

    void aLargeChaserGoesRoundAGapThatIsTooNarrow()
    {
        Game game =
            chaseGame({"    #    ", " C     @ ", "    #    ", "    #    ", "         ", "         "}, chasing());
        shapeOfChaser(game).width = shapeOfChaser(game).height = 28;
        Play play(game);
        QVERIFY(std::ranges::any_of(cellsPassed(play, 130), [](Cell cell) { return cell.row >= 4; }));
        COMPARE_NEAR((play.first("Chaser")->position - middleOf({7, 1})).length(), 0, 1e-6);
    }

    void aLargeChaserTouchesASmallTargetInACorner()
    {
        Game game = chaseGame({"#######", "#@ #   ", "#  # C ", "#      ", "#      "}, chasing(),
                              R""({"when": {"kind": "collision", "with": "Hero"}, "do": [{"kind": "win"}]})"");
        shapeOfChaser(game).width = shapeOfChaser(game).height = 20;
        game.types[0].edit().shape.width = game.types[0].edit().shape.height = 2;
        Play play(game);
        play.world.sprites[0].jumpTo({17, 17});
        play.run(120);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void anUnreachableGoalLeadsToTheNearestReachablePlace()
    {
        const Names map{"C  #     ", "   # ### ", "     #@##", "     ####"};
        for (const auto& [goal, end] : {std::pair(Cell{6, 2}, Cell{4, 2}), std::pair(Cell{7, 1}, Cell{7, 0}),
                                        std::pair(Cell{-20, 3}, Cell{0, 3})}) {
            Names own = map;
            own[0][6] = goal.row == 2 ? '#' : ' ';
            own[1][8] = '#';
            Play play(chaseGame(own, goingTo(middleOf(goal), R""(, "diagonals": false)"")));
            const std::vector<Cell> cells = cellsPassed(play, 200);
            QVERIFY(std::ranges::count(cells, end) == 1);
            QVERIFY(goal.column < 0 || (cells.back() == end && play.first("Chaser")->speed == 0));
        }
    }

    void ofSeveralTargetsTheNearestByWayIsChased()
    {
        Play play(
            chaseGame({"@#C    @", " ###### ", "        "}, R""({"kind": "chase", "target": {"every": "Hero"}})""));
        QVERIFY(ticksToReach(play, middleOf({7, 0}), 50) <= 50);
    }

    void theGoalCanBeAnOffsetFromTheTarget()
    {
        Play play(chaseGame({"C   @", "     "}, chasing(R""(, "x": "-it.width - 6", "y": 16)"")));
        QVERIFY(ticksToReach(play, middleOf({3, 1}), 30) <= 30);
    }

    void aChaserWrapsRoundTheLevelWhenThatIsShorter()
    {
        for (const char* more : {"", R""(, "diagonals": false)""}) {
            Play play(chaseGame({"# ########@#", "  ########  ", "#C         #"},
                                chasing(more) + R""(, {"kind": "edges"})""));
            QVERIFY(ticksToReach(play, middleOf({10, 0}), 50) <= 50);
        }
    }

    void aChaserTurnsRoundWhenItsWayIsShut()
    {
        Play play(chaseGame({"C      @", " ###### ", "        "}, chasing(R""(, "diagonals": false)""),
                            R""({"when": {"kind": "becomes-true", "condition": "self.x > 40"},
                              "do": [{"kind": "set-tile", "tileset": "Stone", "x": 88, "y": 8}]})""));
        QVERIFY(ticksToReach(play, middleOf({7, 0}), 150) <= 150);
        QVERIFY(play.world.ticks > 100);
    }

    void aFleeingSpriteAvoidsADeadEndAndStaysWhenCornered()
    {
        Play play(chaseGame({"@ C   ###", "### #####", "###      "}, chasing(R""(, "aim": "flee")"")));
        QVERIFY(cellsPassed(play, 120).back() == (Cell{8, 2}));
        QCOMPARE(play.first("Chaser")->speed, 0.0);
    }

    void aChaserThatNeverTurnsBackCirclesTheBlock()
    {
        Play play(chaseGame({"@ C  ", " ### ", "     "}, chasing(R""(, "turnsBack": false)"")));
        const std::vector<Cell> cells = cellsPassed(play, 200);
        QVERIFY(cells.size() > 22);
        for (std::size_t index = 12; index < cells.size(); ++index)
            QVERIFY(cells[index] == cells[index - 12]);
        QVERIFY(cells[1] == (Cell{1, 0}));
    }

    void aWandererGetsEverywhereAndTurnsBackOnlyInDeadEnds()
    {
        Play play(
            chaseGame({"C    ", " # # ", "     ", "## ##"}, R""({"kind": "chase", "aim": "wander", "speed": 240})""));
        const std::vector<Cell> cells = cellsPassed(play, 1500);
        QCOMPARE(std::set(cells.begin(), cells.end()).size(), 14U);
        for (std::size_t index = 2; index < cells.size(); ++index)
            QVERIFY(cells[index] != cells[index - 2] || cells[index - 1] == (Cell{2, 3}));
    }

    void theFirstChaseThatAppliesSteersAndWithNoneTheSpriteStops()
    {
        Play play(chaseGame({"    C      @"},
                            R""({"kind": "chase", "target": {"nearest": "Hero", "within": 50}, "while": "a = 0"}, )"" +
                                goingTo(middleOf({0, 0}), R""(, "while": "b = 0")"")));
        play.run(8);
        COMPARE_NEAR(play.first("Chaser")->position.x, 72 - 16, 1e-6);
        play.world.sprites[0].jumpTo(middleOf({6, 0}));
        play.run(6);
        COMPARE_NEAR(play.first("Chaser")->position.x, 56 + 10, 1e-6);
        play.world.variables[0] = play.world.variables[1] = 1;
        play.run(6);
        COMPARE_NEAR(play.first("Chaser")->position.x, 66, 1e-6);
    }

    void chasersThatStopEachOtherQueueThroughAGap()
    {
        Play play(chaseGame({"C C#    ", "C C     ", "C C#   @"},
                            chasing() + R""(, {"kind": "blocked", "by": "Chaser"})"",
                            R""({"when": {"kind": "collision", "with": "Hero"}, "do": [{"kind": "destroy"}]})""));
        play.run(300);
        QCOMPARE(play.count("Chaser"), 0);
    }

    void aCrowdSharesOneSearchAndACopyOfTheWorldIsChargedAlike()
    {
        Names map(101, std::string(100, ' '));
        for (int row = 1; row < 100; row += 2)
            map[row].replace(row % 4 == 1 ? 0 : 1, 99, 99, '#');
        map[100][50] = '@';
        const auto stepsOf = [&](int chasers) {
            map[0].replace(0, chasers, chasers, 'C');
            Play play(chaseGame(map, chasing(R""(, "diagonals": false)"")));
            return step(*play.program, play.world, {}).steps;
        };
        const std::int64_t alone = stepsOf(1);
        QVERIFY(alone > std::int64_t{5000} * 6);
        QVERIFY(stepsOf(50) < 2 * alone);

        Play play(chaseGame(map, chasing()));
        play.run(13);
        Play copy(play.program->game);
        copy.world = play.world;
        for (int tick = 0; tick < 20; ++tick)
            QCOMPARE(step(*copy.program, copy.world, {}).steps, step(*play.program, play.world, {}).steps);
        QCOMPARE(copy.world.hash(), play.world.hash());
    }

    void aChaserWithNoGoalIsAProblem()
    {
        VERIFY_CONTAINS(errorOf(compileShared(chaseGame({"C"}, R""({"kind": "chase"})""))), "give a place as x and y");
    }
};

BRICKLOOP_SUITE(ChasingTest)

} // namespace brickloop

#include "ChasingTest.moc"
