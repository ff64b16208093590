#include "editor/document/Templates.h"
#include "gamecore/storage/GameStore.h"
#include "tests/bots/Bot.h"
#include "tests/support/Suite.h"

#include <set>

namespace brickloop {

class BreakoutTest : public QObject {
    Q_OBJECT

    static Game example() { return must(loadGame(examplePath("breakout"))); }

    /// An empty level painted with the given sprites, a paddle, and a brick in a corner that keeps it from ending.
    static Game painted(std::vector<Placement> placements)
    {
        Game game = example();
        // Only the bonuses that a test places may fall.
        std::erase_if(game.rules, [](const Rule& rule) { return rule.condition.starts_with("random"); });
        Level level = blankLevel(game);
        placements.push_back({.type = "Paddle", .x = 320, .y = 450});
        placements.push_back({.type = "Pink brick", .x = 20, .y = 10});
        for (Placement& placement : placements) {
            placement.id = level.unusedPlacementId();
            level.layers.front().placements.append(placement);
        }
        game.levels = {level};
        return game;
    }

    static Play catching(const std::string& bonus)
    {
        Play play(painted({{.type = bonus, .x = 320, .y = 420}}));
        play.run(30);
        return play;
    }

    static Sprite& ballOf(Play& play) { return play.edit("#ball"); }

    /// Serves, sends the ball straight up or down from a place, and waits until it has met what lies just ahead.
    static Names throwBall(Play& play, Vec2 from, double direction)
    {
        play.run(1, play.holding({"fire"}));
        ballOf(play).jumpTo(from);
        ballOf(play).heading = Vec2::fromAngle(direction);
        return play.run(6);
    }

    static Names hitBrickAt(Play& play, Vec2 brick) { return throwBall(play, brick + Vec2{0, 24}, -90); }

    static void dropBall(Play& play)
    {
        throwBall(play, {100, 470}, 90);
        play.run(5);
    }

private Q_SLOTS:
    void ballWaitsOnThePaddleUntilFire()
    {
        Play play(example());
        play.run(20, play.holding({"left"}));
        const double paddleX = play.first("Paddle")->position.x;
        QVERIFY(paddleX < 200);
        QCOMPARE(play.first("Held ball")->position.x, paddleX + 10);
        QCOMPARE(play.count("Ball"), 0);
        play.run(10, play.holding({"fire"}));
        QCOMPARE(play.count("Held ball"), 0);
        QVERIFY(play.first("Ball")->velocity().y < -200);
    }

    void paddleFollowsThePointerAndStopsAtTheEdge()
    {
        Play play(example());
        play.run(1, {.pointer = Vec2{500, 100}});
        QCOMPARE(play.first("Paddle")->position, (Vec2{500, 450}));
        play.run(60, play.holding({"right"}));
        QCOMPARE(play.first("Paddle")->position.x, 600);
    }

    void bounceAngleDependsOnWhereTheBallMeetsThePaddle()
    {
        for (const double offset : {-36, -20, 0, 20, 36}) {
            Play play(painted({}));
            QVERIFY(contains(throwBall(play, {320 + offset, 425}, 90), "Bounce"));
            QVERIFY(std::abs(ballOf(play).heading.angle() - (-90 + 1.5 * offset)) <= 1.01);
        }
    }

    void brickTakesItsHitsAndThenPays_data()
    {
        QTest::addColumn<int>("hits");
        QTest::addColumn<int>("points");
        QTest::addColumn<QString>("explosion");
        for (const char* colour : {"Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Violet"})
            QTest::addRow("%s brick", colour) << 1 << 10 << "Brick explosion";
        QTest::newRow("Silver brick") << 2 << 30 << "Metal explosion";
        QTest::newRow("Gold brick") << 3 << 50 << "Metal explosion";
    }

    void brickTakesItsHitsAndThenPays()
    {
        QFETCH(const int, hits);
        QFETCH(const int, points);
        QFETCH(const QString, explosion);
        const std::string type = QTest::currentDataTag();
        Play play(painted({{.type = type, .x = 300, .y = 110}}));
        for (int hit = 1; hit < hits; ++hit)
            QVERIFY(contains(hitBrickAt(play, {300, 110}), "Clank"));
        QCOMPARE(play.count(type), 1);
        QCOMPARE(play.variable("score"), 0);
        QVERIFY(contains(hitBrickAt(play, {300, 110}), "Break"));
        QCOMPARE(play.count(type), 0);
        QCOMPARE(play.variable("score"), points);
        QCOMPARE(play.program->game.drawings[play.world.effects.at(0).drawing]->name, explosion.toStdString());
    }

    void steelNeverBreaksAndDoesNotHoldUpTheWin()
    {
        Play play(painted({{.type = "Steel brick", .x = 300, .y = 110}}));
        for (int hit = 0; hit < 10; ++hit)
            hitBrickAt(play, {300, 110});
        QCOMPARE(play.count("Steel brick"), 1);
        hitBrickAt(play, {20, 10});
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Won);
        QCOMPARE(play.variable("lives"), 3);
    }

    void bombBreaksItsNeighboursAndSetsOffOtherBombs()
    {
        Play play(painted({{.type = "Bomb brick", .x = 300, .y = 110},
                           {.type = "Gold brick", .x = 260, .y = 90},
                           {.type = "Steel brick", .x = 260, .y = 110},
                           {.type = "Bomb brick", .x = 340, .y = 110},
                           {.type = "Red brick", .x = 380, .y = 130},
                           {.type = "Blue brick", .x = 300, .y = 70}}));
        hitBrickAt(play, {300, 110});
        play.run(20);
        for (const char* gone : {"Bomb brick", "Gold brick", "Red brick"})
            QCOMPARE(play.count(gone), 0);
        QCOMPARE(play.count("Steel brick"), 1);
        QCOMPARE(play.count("Blue brick"), 1);
        QCOMPARE(play.variable("score"), 20 + 50 + 20 + 10);
    }

    void regrowingBrickComesBackWhileOtherBricksStand()
    {
        Play play(painted({{.type = "Regrowing brick", .x = 300, .y = 110}}));
        hitBrickAt(play, {300, 110});
        dropBall(play);
        play.run(7 * ticksPerSecond);
        QCOMPARE(play.count("Regrowing brick"), 0);
        play.run(ticksPerSecond);
        QCOMPARE(play.first("Regrowing brick")->position, (Vec2{300, 110}));
        hitBrickAt(play, {300, 110});
        hitBrickAt(play, {20, 10});
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void multiballAddsTwoBallsAndOnlyTheLastCostsALife()
    {
        Play play = catching("Multiball bonus");
        QCOMPARE(play.count("#ball"), 3);
        dropBall(play);
        QCOMPARE(play.count("#ball"), 2);
        QCOMPARE(play.variable("lives"), 3);
    }

    void widePaddleLastsAWhile()
    {
        Play play = catching("Wide bonus");
        QCOMPARE(play.first("Paddle")->scale.x, 1.5);
        play.run(21 * ticksPerSecond);
        QCOMPARE(play.first("Paddle")->scale.x, 1);
    }

    void stickyPaddleHoldsTheBallWhereItLands()
    {
        Play play = catching("Sticky bonus");
        throwBall(play, {300, 425}, 90);
        play.run(ticksPerSecond);
        QCOMPARE(play.count("Ball"), 0);
        QVERIFY(std::abs(ballOf(play).position.x - 300) < 3);
        play.run(2, play.holding({"fire"}));
        QVERIFY(ballOf(play).velocity().x < 0 && ballOf(play).velocity().y < 0);
    }

    void gunShootsBricksForAWhile()
    {
        Play play(painted({{.type = "Gun bonus", .x = 320, .y = 420}, {.type = "Silver brick", .x = 320, .y = 50}}));
        play.run(30);
        QVERIFY(contains(play.run(ticksPerSecond, play.holding({"fire"})), "Laser"));
        QCOMPARE(play.count("Silver brick"), 0);
        play.run(8 * ticksPerSecond);
        QVERIFY(!contains(play.run(10, play.holding({"fire"})), "Laser"));
    }

    void slowBallLastsAWhile()
    {
        Play play = catching("Slow bonus");
        Play later = play;
        play.run(1, play.holding({"fire"}));
        QVERIFY(ballOf(play).speed < 180);
        later.run(12 * ticksPerSecond);
        later.run(1, play.holding({"fire"}));
        QVERIFY(ballOf(later).speed > 270);
    }

    void lifeBonusAddsALifeOnlyWhenCaught()
    {
        QCOMPARE(catching("Life bonus").variable("lives"), 4);
        Play missed(painted({{.type = "Life bonus", .x = 100, .y = 420}}));
        missed.run(ticksPerSecond);
        QCOMPARE(missed.count("#bonus"), 0);
        QCOMPARE(missed.variable("lives"), 3);
    }

    void losingThreeBallsLosesTheGame()
    {
        Play play(example());
        for (const int lives : {2, 1, 0}) {
            QCOMPARE(play.world.outcome, Outcome::Playing);
            dropBall(play);
            QCOMPARE(play.variable("lives"), lives);
            QCOMPARE(play.count("Held ball"), lives > 0 ? 1 : 0);
        }
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }

    void everyBonusFallsInAWholeGame()
    {
        Play play(example());
        Bot bot = bots().at("breakout");
        std::set<int> fallen;
        while (fallen.size() < 6 && !play.world.isOver()) {
            play.run(1, bot(play));
            for (const Sprite* bonus : play.sprites("#bonus"))
                fallen.insert(bonus->type);
        }
        QCOMPARE(fallen.size(), 6U);
    }

    void everyLevelCanBeStartedDirectlyAndCleared()
    {
        const Game game = example();
        QVERIFY(game.levels.size() >= 6);
        for (int level = 0; level < std::ssize(game.levels); ++level) {
            Game single = game;
            single.levels = {game.levels[level]};
            Play play(single);
            QCOMPARE(recordPlay(play, bots().at("breakout"), {}, 600 * ticksPerSecond).outcome, Outcome::Won);
        }
    }

    void bricksAndAPaddleInAnEmptyLevelMakeAGame()
    {
        Play play(painted({{.type = "Red brick", .x = 500, .y = 110}}));
        QCOMPARE(play.count("Status"), 1);
        QCOMPARE(recordPlay(play, bots().at("breakout"), {}, 300 * ticksPerSecond).outcome, Outcome::Won);
        QCOMPARE(play.variable("score"), 20);
    }
};

BRICKLOOP_SUITE(BreakoutTest)

} // namespace brickloop

#include "BreakoutTest.moc"
