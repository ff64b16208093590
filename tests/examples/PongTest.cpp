#include "gamecore/storage/GameStore.h"
#include "tests/support/Staging.h"

namespace brickloop {

class PongTest : public QObject {
    Q_OBJECT

    const Game m_game = must(loadGame(sourcePath("tests/games/pong")));

private Q_SLOTS:
    void paddleReturnsTheBallFasterAndAimed()
    {
        Play play(staged(m_game, {{.type = "Player", .x = 36, .y = 250},
                                  {.type = "Ball", .x = 100, .y = 220, .direction = 180, .speed = 300}}));
        play.run(20);
        const Sprite& ball = *play.first("Ball");
        QVERIFY(ball.heading.x > 0 && ball.heading.y < -0.3);
        QCOMPARE(ball.speed, 330);
    }

    void computerFollowsTheBall()
    {
        Play play(staged(m_game, {{.type = "Computer", .x = 764, .y = 250}, {.type = "Ball", .x = 400, .y = 100}}));
        play.run(55);
        QVERIFY(std::abs(play.first("Computer")->position.y - 100) < 10);
    }

    void fivePointsWin() { QCOMPARE(valuesDuringWin(m_game, "score"), (std::vector<double>{0, 1, 2, 3, 4, 5})); }

    void missingFiveTimesLoses()
    {
        Play play(m_game);
        play.run(2 * 60 * ticksPerSecond, play.holding({"up"}));
        QCOMPARE(play.world.outcome, Outcome::Lost);
        QCOMPARE(play.variable("computerScore"), 5);
    }
};

BRICKLOOP_SUITE(PongTest)

} // namespace brickloop

#include "PongTest.moc"
