#include "gamecore/storage/GameStore.h"
#include "tests/support/Staging.h"

namespace brickloop {

class LanderTest : public QObject {
    Q_OBJECT

    const Game m_game = must(loadGame(sourcePath("tests/games/lander")));

    Outcome touchDown(double speed, double lean) const
    {
        Play play(staged(
            m_game, {{.type = "Pad", .x = 600, .y = 536},
                     {.type = "Lander", .x = 600, .y = 508, .rotation = lean - 90, .direction = 90, .speed = speed}}));
        play.run(3 * ticksPerSecond);
        return play.world.outcome;
    }

private Q_SLOTS:
    void onlyAGentleUprightLandingWins()
    {
        QCOMPARE(touchDown(10, 0), Outcome::Won);
        QCOMPARE(touchDown(60, 0), Outcome::Lost);
        QCOMPARE(touchDown(10, 25), Outcome::Lost);
    }

    void engineLiftsUntilTheFuelIsGone()
    {
        Play play(m_game, {.overrides = {{"fuel", 5}}});
        play.run(30, play.holding({"thrust"}));
        QVERIFY(play.first("Lander")->velocity().y < 0);
        play.run(2 * ticksPerSecond, play.holding({"thrust"}));
        QCOMPARE(play.variable("fuel"), 0);
        QVERIFY(play.first("Lander")->velocity().y > 0);
    }

    void fallingOnTheRocksLoses()
    {
        Play play(m_game);
        play.run(20 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }
};

BRICKLOOP_SUITE(LanderTest)

} // namespace brickloop

#include "LanderTest.moc"
