#include "gamecore/sim/Context.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <set>

namespace brickloop {

class ClownTest : public QObject {
    Q_OBJECT

    static Game example() { return must(loadGame(examplePath("clown"))); }

    static const Sprite& clownOf(const Play& play) { return *play.first("Clown"); }

    static Names click(Play& play, Vec2 place)
    {
        play.run(1);
        return play.run(1, {.pointer = Vec2{std::round(place.x), std::round(place.y)}, .pointerDown = true});
    }

    static bool isClearOfWalls(const Play& play)
    {
        const Context context{*play.program, play.world};
        const Rect clown = context.boundsOf(clownOf(play)).grown(-0.01);
        return play.level().bounds().contains(clown.center()) &&
               std::ranges::none_of(play.sprites("#solid"),
                                    [&](const Sprite* wall) { return context.boundsOf(*wall).meets(clown); });
    }

private Q_SLOTS:
    void clownStartsAt120InOneOfEightDirections()
    {
        const Game game = example();
        std::set<double> directions;
        for (int seed = 1; seed <= 60; ++seed) {
            const Play play(game, {.seed = seed});
            QCOMPARE(clownOf(play).speed, 120);
            directions.insert(std::fmod(std::round(clownOf(play).heading.angle()) + 360, 360));
        }
        QCOMPARE(directions, (std::set<double>{0, 45, 90, 135, 180, 225, 270, 315}));
    }

    void clownTurnsEveryTwoSecondsAndOtherwiseOnlyAtWalls()
    {
        Play play(example());
        for (int tick = 1; tick <= 20 * ticksPerSecond; ++tick) {
            const Vec2 before = clownOf(play).heading;
            if (!contains(play.run(1), "Boing"))
                QCOMPARE((clownOf(play).heading - before).length() > 0.01, tick % (2 * ticksPerSecond) == 0);
            QVERIFY(std::abs(std::remainder(clownOf(play).heading.angle(), 45)) < 1e-3);
            QCOMPARE(clownOf(play).speed, 120);
        }
    }

    void clickScoresSoundsMovesAndSpeedsUp()
    {
        Play play(example());
        const Vec2 before = clownOf(play).position;
        QVERIFY(contains(click(play, before), "Honk"));
        QCOMPARE(play.variable("score"), 10);
        QCOMPARE(clownOf(play).speed, 135);
        QVERIFY((clownOf(play).position - before).length() > 10);
    }

    void clickBesideTheClownDoesNothing()
    {
        Play play(example());
        click(play, clownOf(play).position + Vec2{60, 0});
        QCOMPARE(play.variable("score"), 0);
        QCOMPARE(clownOf(play).speed, 120);
    }

    void clownNeverLandsInOrPassesThroughAWall()
    {
        const Game game = example();
        for (int level = 0; level < std::ssize(game.levels); ++level) {
            Play play(game, {.level = level});
            for (int tick = 1; play.variable("score") + 10 < play.variable("goal"); ++tick) {
                if (tick % 60 == 0)
                    click(play, clownOf(play).position);
                else
                    play.run(1);
                QVERIFY(isClearOfWalls(play) && !play.world.isOver());
            }
        }
    }

    void balloonInFrontTakesTheClick()
    {
        Play play(example(), {.level = 2});
        const int balloons = play.count("#balloon");
        play.edit("#balloon").jumpTo(clownOf(play).position);
        QVERIFY(contains(click(play, clownOf(play).position), "Pop"));
        QCOMPARE(play.count("#balloon"), balloons - 1);
        QCOMPARE(play.variable("score"), 0);
    }

    void reachingTheGoalAtTheLastMomentLeadsToAHarderRoom()
    {
        Play play(example());
        play.run(29 * ticksPerSecond);
        for (int catches = 0; catches < 6; ++catches)
            click(play, clownOf(play).position);
        play.run(3 * ticksPerSecond);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(play.variable("goal") - play.variable("score"), 80);
        QCOMPARE(clownOf(play).speed, 120);
    }

    void runningOutOfTimeLoses()
    {
        Play play(example());
        click(play, clownOf(play).position);
        play.run(60 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Lost);
        QCOMPARE(play.world.ticks, 30 * ticksPerSecond);
    }
};

BRICKLOOP_SUITE(ClownTest)

} // namespace brickloop

#include "ClownTest.moc"
