#include "tests/bots/Bot.h"
#include "tests/examples/BrickSetFixture.h"

#include <set>

namespace brickloop {

/// How the bricks, ball and paddle of an imported LBreakout level play.
class BrickSetBricksTest : public QObject, BrickSetFixture {
    Q_OBJECT

    static double hitsLeft(const Play& play) { return play.variableOf(*brickUnderTest(play), "hits"); }

private Q_SLOTS:
    void eachBrickTakesItsHitsAndPaysOnRemoval()
    {
        for (const auto& [letter, kind] : kinds()) {
            Play play = playing(letter);
            for (int hit = 0; hit < (kind.hits > 0 ? kind.hits : 10); ++hit) {
                QVERIFY2(brickUnderTest(play), kind.type.c_str());
                QCOMPARE(play.variable("score"), 0);
                hitFromBelow(play);
                QVERIFY(ballOf(play).heading.y > 0);
            }
            QCOMPARE(brickUnderTest(play) == nullptr, kind.hits > 0);
            QCOMPARE(play.variable("score"), kind.hits > 0 ? kind.score : 0);
        }
    }

    void invisibleBrickAppearsAndStepsDownAsAStrongOne()
    {
        Play play = playing('v');
        QCOMPARE(brickUnderTest(play)->opacity, 0);
        for (const char* type : {"LB strong 3", "LB strong 2", "LB strong 1"}) {
            hitFromBelow(play);
            QCOMPARE(play.count(type), 1);
            QCOMPARE(brickUnderTest(play)->opacity, 1);
        }
    }

    void healingBrickRegainsAHitEveryFourSecondsUpToThree()
    {
        Play play = playing('x');
        for (const auto& [seconds, hits] : {std::pair(3.9, 1), {0.2, 2}, {3.8, 2}, {0.2, 3}, {9.0, 3}}) {
            wait(play, seconds);
            QCOMPARE(hitsLeft(play), hits);
        }
        QCOMPARE(play.count("LB healing 3"), 1);
    }

    void hitRestartsTheHealing()
    {
        Play play = playing('y');
        wait(play, 3);
        hitFromBelow(play);
        wait(play, 3.9);
        QCOMPARE(hitsLeft(play), 1);
        wait(play, 0.2);
        QCOMPARE(hitsLeft(play), 2);
    }

    void explosiveBrickTakesItsEightNeighboursLaterAndChains()
    {
        Play play(gameOfSet(board("", {".i...", "cvz..", "E*#..", "@.*.i", "...d."})));
        hitFromBelow(play, cell(1, 2));
        wait(play, 8.0 / 60);
        QCOMPARE(play.variable("score"), 200);
        wait(play, 1.0 / 60);
        QCOMPARE(play.variable("score"), 200 + 300 + 400 + 600 + 200);
        QCOMPARE(play.count("LB red"), 1);
        wait(play, 0.15);
        QCOMPARE(play.count("LB red"), 0);
        QCOMPARE(play.count("LB blue"), 2);
        QCOMPARE(play.count("#brick"), 5);
    }

    void growingBrickFillsItsEmptyNeighboursWithPlainBricks()
    {
        Play play(gameOfSet(board("", {"", "", "", "", ".....E", "......!c"})));
        hitFromBelow(play);
        std::set<std::pair<double, double>> grown;
        for (const Sprite* brick : play.sprites("#lb-plain"))
            grown.emplace((brick->position.x - cell(6, 5).x) / 40, (brick->position.y - cell(6, 5).y) / 20);
        // The ball is in the cell below.
        QVERIFY((grown == std::set<std::pair<double, double>>{{0, -1}, {1, -1}, {-1, 0}, {-1, 1}, {1, 1}}));
        QCOMPARE(play.count("#brick"), 7);
        QCOMPARE(play.count("LB seed"), 0);
    }

    void lastBrickGrowsInsideTheFrameAndTheLevelGoesOn()
    {
        const Game game = gameOfSet(board("", {"!"}));
        std::set<int> colours;
        for (int seed = 1; seed <= 30; ++seed) {
            Play play(game, {.seed = seed});
            hitFromBelow(play, cell(0, 0));
            wait(play, 2);
            QCOMPARE(play.world.outcome, Outcome::Playing);
            QCOMPARE(play.count("#brick"), 2);
            colours.insert(play.first("#brick")->type);
        }
        QCOMPARE(colours.size(), 8U);
    }

    void bricksThatGrowAtOnceShareNoCell()
    {
        Play play(gameOfSet(board("", {"", "", "", "", ".....!.!", "......*"})));
        hitFromBelow(play);
        wait(play, 0.2);
        std::set<std::pair<double, double>> cells;
        for (const Sprite* brick : play.sprites("#brick"))
            cells.emplace(brick->position.x, brick->position.y);
        QCOMPARE(play.count("#brick"), 13);
        QCOMPARE(cells.size(), 13U);
    }

    void chaosWallScattersTheBall()
    {
        Play play = playing('@');
        std::set<double> directions;
        for (int hit = 0; hit < 30; ++hit) {
            hitFromBelow(play);
            directions.insert(ballOf(play).heading.angle());
        }
        QVERIFY(*directions.rbegin() - *directions.begin() > 70);
    }

    void levelWithNothingBreakableIsPassedAtOnce()
    {
        Play play(gameOfSet(board("Empty", {}) + board("Walls", {"E#@"}) + board("Real") + board("END", {"EEE"})));
        QCOMPARE(play.world.level, 2);
        hitFromBelow(play, cell(0, 0));
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void ballCanBeRecalledOnlyAfterTenSecondsAway()
    {
        Play play = playing('d');
        const double lives = play.variable("lives");
        wait(play, 9.5);
        play.run(1, play.holding({"fire"}));
        QCOMPARE(play.count("LB held ball"), 0);
        wait(play, 1);
        play.run(1, play.holding({"fire"}));
        QCOMPARE(play.count("LB held ball"), 1);
        QCOMPARE(play.variable("lives"), lives);
    }

    void paddleStopsAtTheWalls()
    {
        Play play = playing('d');
        play.run(1, {.pointer = Vec2{0, 450}});
        QCOMPARE(std::lround(play.first("LB paddle")->position.x), 80);
        play.run(90, play.holding({"right"}));
        QCOMPARE(std::lround(play.first("LB paddle")->position.x), 560);
    }

    void losingEveryBallLosesTheGame()
    {
        Play play = playing('d');
        for (int lives = 5; lives > 0; --lives) {
            QCOMPARE(play.variable("lives"), lives);
            throwBall(play, {100, 475}, 90);
            play.run(10);
        }
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }

    void botPlaysThroughASet()
    {
        Play play(gameOfSet(board("Plain", {"", "..defghijkdd.."}) +
                            board("Tough", {"E.abc.v.xyz..#", "", "...@..**..@"}) + board("END", {"E"})));
        QCOMPARE(recordPlay(play, bots().at("lbreakout"), {}, 1200 * ticksPerSecond).outcome, Outcome::Won);
        QCOMPARE(play.variable("score"), 1000 + 600 + 400 + 1200 + 400);
    }
};

BRICKLOOP_SUITE(BrickSetBricksTest)

} // namespace brickloop

#include "BrickSetBricksTest.moc"
