#include "tests/gamecore/ChaseGame.h"

#include <set>

namespace brickloop {

/// Chasers that move on the grid, or as platformers.
class ChasingMoversTest : public QObject {
    Q_OBJECT

    /// Four ticks for each cell.
    static std::string onGrid(const std::string& more, const std::string& mode = "continuously")
    {
        return withText(withText(R""({"kind": "grid", "speed": 15, "mode": "$"}, $)"", mode), more);
    }

    static std::string chasingHero(const std::string& more = "")
    {
        return withText(R""({"kind": "chase", "target": {"nearest": "Hero"}$})"", more);
    }

private Q_SLOTS:
    void aGridChaserTakesExactlyTheShortestWay()
    {
        QVERIFY(rc::check([] {
            Names map = anyWalledMap(anyInteger(3, 14), anyInteger(2, 10), anyNumber(0, 0.3));
            const char wall = anyInteger(0, 1) == 0 ? '#' : 'W';
            for (std::string& row : map)
                std::ranges::replace(row, '#', wall);
            map.front().front() = 'C';
            const Cell goal{anyInteger(1, static_cast<int>(map[0].size()) - 1), static_cast<int>(map.size()) - 1};
            map[goal.row][goal.column] = '@';
            std::string behaviours = chasingHero() + R""(, {"kind": "blocked", "by": "Wall"})"";
            behaviours += anyInteger(0, 1) == 0 ? R""(, {"kind": "edges"})"" : "";
            Play play(chaseGame(map, onGrid(behaviours, anyInteger(0, 1) == 0 ? "continuously" : "in-steps"),
                                measuring("wayTo(nearest('Hero')) / 16")));
            RC_PRE(play.variable("a") < 1000);
            RC_ASSERT(ticksToReach(play, middleOf(goal), 1000) == 4 * static_cast<int>(play.variable("a")));
            play.run(8);
            RC_ASSERT(play.first("Chaser")->position == middleOf(goal));
        }));
    }

    void aFastGridChaserMissesNoTurn()
    {
        Play play(chaseGame({"C#   ", " # # ", "   #@"},
                            R""({"kind": "grid", "speed": 300, "mode": "continuously"}, )"" + chasingHero()));
        QCOMPARE(ticksToReach(play, middleOf({4, 2}), 10), 2);
    }

    void aGridChaserAvoidsTheCellsThatBlockGridMovers()
    {
        // A slope closes its whole cell, a one-way tile none, and a sprite not the cell that it only grazes.
        Game game = chaseGame({"C/@", "=  "}, onGrid(chasingHero() + R""(, {"kind": "blocked", "by": "Wall"})""));
        put(game, {.type = "Wall", .x = 24, .y = 38});
        Play play(game);
        QCOMPARE(ticksToReach(play, middleOf({2, 0}), 30), 16);
    }

    void aGridChaserBumpsIntoATargetThatBlocksIt()
    {
        Play play(
            chaseGame({"C#@", "   "},
                      onGrid(chasingHero(R""(, "turnsBack": false)"") + R""(, {"kind": "blocked", "by": "Hero"})""),
                      R""({"when": {"kind": "collision", "with": "Hero"}, "do": [{"kind": "win"}]})""));
        play.run(20);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void aGridChaserStopsInTheNextCellWhenNoChaseApplies()
    {
        Play play(chaseGame({"C        @"}, onGrid(chasingHero(R""(, "while": "a = 0")""))));
        play.run(6);
        play.world.variables[0] = 1;
        play.run(20);
        QVERIFY(play.first("Chaser")->position == middleOf({2, 0}));
    }

    void aGridChaserTurnsRoundWhenItStartsToFlee()
    {
        Play play(chaseGame({"    C    @"},
                            onGrid(chasingHero(R""(, "aim": "flee", "while": "a = 1")"") + ", " + chasingHero())));
        play.run(6);
        play.world.variables[0] = 1;
        QCOMPARE(ticksToReach(play, middleOf({0, 0}), 40), 2 + 6 * 4);
    }

    void wanderersThatMeetHeadOnPart()
    {
        Play play(chaseGame({"C      C"},
                            onGrid(R""({"kind": "chase", "aim": "wander"}, {"kind": "blocked", "by": "Chaser"})"")));
        QVERIFY(std::ranges::count(cellsPassed(play, 120), Cell{0, 0}) > 2);
    }

    void aPlatformerWalksToTheLedgeThatLeadsDown()
    {
        Play play(chaseGame({"          ", "   C      ", "#######  #", "          ", " @        ", "##########"},
                            R""({"kind": "platformer"}, )"" + chasingHero()));
        play.run(300);
        COMPARE_NEAR(play.first("Chaser")->position.x, 24, 8);
        QVERIFY(play.first("Chaser")->position.y > 64);
        QCOMPARE(play.first("Chaser")->speed, 0.0);
    }

    void aPlatformerFleesAndWandersSideways()
    {
        const Names map{"#                  #", "#      @ C         #", "####################"};
        Play fleeing(chaseGame(map, R""({"kind": "platformer"}, )"" + chasingHero(R""(, "aim": "flee")"")));
        QVERIFY(cellsPassed(fleeing, 200).back() == (Cell{18, 1}));
        Play wandering(chaseGame(map, R""({"kind": "platformer"}, {"kind": "chase", "aim": "wander"})""));
        const std::vector<Cell> cells = cellsPassed(wandering, 1500);
        QVERIFY(std::set(cells.begin(), cells.end()).size() > 12 && std::ranges::count(cells, Cell{9, 1}) > 2);
    }
};

BRICKLOOP_SUITE(ChasingMoversTest)

} // namespace brickloop

#include "ChasingMoversTest.moc"
