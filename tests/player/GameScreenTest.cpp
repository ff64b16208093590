#include "gamecore/compile/Compile.h"
#include "player/app/HighScores.h"
#include "tests/player/Seat.h"
#include "tests/support/Suite.h"

#include <QSettings>

namespace brickloop {

/// A game in the player, from its title to its high scores.
class GameScreenTest : public QObject {
    Q_OBJECT

    static void send(Seat& seat, QEvent::Type type, Qt::Key key, ulong timestamp = 0, quint32 scanCode = 0)
    {
        QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0);
        event.setTimestamp(timestamp);
        QCoreApplication::sendEvent(&seat.screen, &event);
    }

    /// From a menu whose first item starts a play, to the menu at its end.
    static void playFor(Seat& seat, int tens, Qt::Key ending)
    {
        seat.key(Qt::Key_Return);
        for (int press = 0; press < tens; ++press) {
            seat.key(Qt::Key_Space);
            seat.frames(2);
        }
        seat.key(ending);
        seat.screen.runFrame(tickSeconds);
        seat.screen.runFrame(2);
    }

    static QList<double> savedScores(const Game& game)
    {
        QList<double> scores;
        for (const HighScore& entry : highScores(game))
            scores.append(entry.score);
        return scores;
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void gameWaitsAtItsTitleAndTheStartingKeyDoesNotReachIt()
    {
        Seat seat(probeGame());
        QCOMPARE(seat.title(), "Probe <i>");
        seat.frames(5);
        QCOMPARE(seat.screen.world()->ticks, 0);
        seat.key(Qt::Key_Space);
        seat.frames(5);
        QCOMPARE(seat.screen.world()->ticks, 5);
        QCOMPARE(seat.score(), 0);
    }

    void aLargerGameAfterASmallerOneStillFitsTheWindow()
    {
        Seat seat(probeGame());
        Game larger = probeGame();
        larger.viewWidth *= 2;
        larger.viewHeight *= 2;
        must(seat.screen.open(must(compileShared(larger)), {}));
        QVERIFY(seat.screen.viewport()->rect().contains(seat.screen.fromGame({1, 1})));
        QVERIFY(seat.screen.viewport()->rect().contains(
            seat.screen.fromGame({larger.viewSize().x - 4, larger.viewSize().y - 4})));
    }

    void speedIsTheSameAtAnyFrameRate()
    {
        for (const int rate : {20, 60, 144}) {
            Seat seat(probeGame());
            seat.key(Qt::Key_Return);
            send(seat, QEvent::KeyPress, Qt::Key_Right);
            for (int frame = 0; frame < rate; ++frame)
                seat.screen.runFrame(1.0 / rate);
            QCOMPARE(seat.boxX(), 160);
        }
    }

    void pauseStopsTheGameAndItsMusicUntilResumed()
    {
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_P, Qt::Key_Pause}) {
            Seat seat(probeGame());
            seat.key(Qt::Key_Return);
            seat.frames(3);
            QCOMPARE(seat.screen.mixer().music(), "Tune");
            seat.key(key);
            seat.frames(3);
            QCOMPARE(seat.title(), "Paused");
            QCOMPARE(seat.screen.mixer().music(), "");
            seat.key(key);
            seat.frames(3);
            QCOMPARE(seat.screen.world()->ticks, 6);
            QCOMPARE(seat.screen.mixer().music(), "Tune");
        }
    }

    void keysThatTheGameBindsAreTheGames()
    {
        Game game = probeGame();
        game.inputs[1].keys = {"P", "M"};
        Seat seat(game);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_P, Qt::Key_M}) {
            seat.key(key);
            seat.frames(2);
        }
        QCOMPARE(seat.score(), 20);
        QVERIFY(seat.screen.mixer().volume() > 0);
    }

    void losingFocusPausesAndLeavesNoKeyStuck()
    {
        Seat seat(probeGame());
        seat.key(Qt::Key_Return);
        send(seat, QEvent::KeyPress, Qt::Key_Right);
        seat.frames(10);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(seat.title(), "Paused");
        const double x = seat.boxX();
        QVERIFY(x >= 110);
        seat.key(Qt::Key_Return);
        seat.frames(10);
        QCOMPARE(seat.title(), "");
        QCOMPARE(seat.boxX(), x);
    }

    void unmarkedRepeatIsOnePressAndShiftCannotStickAKey()
    {
        Seat seat(probeGame());
        seat.key(Qt::Key_Return);
        send(seat, QEvent::KeyPress, Qt::Key_Escape, 100);
        send(seat, QEvent::KeyRelease, Qt::Key_Escape, 600);
        send(seat, QEvent::KeyPress, Qt::Key_Escape, 600);
        QCOMPARE(seat.title(), "Paused");

        seat.key(Qt::Key_Return);
        send(seat, QEvent::KeyPress, Qt::Key_Right, 700, 114);
        seat.frames(5);
        send(seat, QEvent::KeyRelease, Qt::Key_6, 800, 114);
        seat.frames(5);
        QCOMPARE(seat.boxX(), 105);
    }

    void pictureAndPointerAreScaledToTheWindow()
    {
        Seat seat(probeGame(), {"--level", "1"});
        seat.window.resize(1600, 960);
        QTRY_COMPARE(seat.screen.viewport()->width(), 1600);
        const QImage picture = seat.screen.viewport()->grab().toImage();
        QCOMPARE(picture.pixelColor(150, 200), QColor(Qt::black));
        QCOMPARE(picture.pixelColor(160 + 155, 200), QColor(Qt::blue));
        QCOMPARE(picture.pixelColor(160 + 165, 200), QColor(Qt::red));
        for (const int x : {155, 165}) {
            QTest::mouseClick(seat.screen.viewport(), Qt::LeftButton, {}, {160 + x, 200});
            seat.frames(2);
            QCOMPARE(seat.score(), x == 165 ? 1 : 0);
        }
    }

    void f3ShowsAndHidesTheFrameRate()
    {
        Seat seat(probeGame(), {"--level", "1"});
        const auto corner = [&] { return seat.screen.viewport()->grab({0, 440, 100, 40}).toImage(); };
        const QImage plain = corner();
        seat.key(Qt::Key_F3);
        QVERIFY(corner() != plain);
        seat.key(Qt::Key_F3);
        QCOMPARE(corner(), plain);
    }

    void fullScreenGoesOnByKeyAndOffByMenu()
    {
        Seat seat(probeGame());
        seat.choose("Options");
        seat.key(Qt::Key_F11);
        QVERIFY(seat.window.isFullScreen());
        seat.choose("Full screen: on");
        QVERIFY(!seat.window.isFullScreen());
        VERIFY_CONTAINS(seat.menuText(), "Full screen: off");
    }

    void volumeAndMuteAreRemembered()
    {
        Seat seat(probeGame());
        seat.choose("Options");
        seat.key(Qt::Key_Left);
        seat.key(Qt::Key_Minus);
        VERIFY_CONTAINS(seat.menuText(), "Volume: 60%");
        QCOMPARE(qRound(Seat(probeGame()).screen.mixer().volume() * 100), 60);
        seat.key(Qt::Key_M);
        VERIFY_CONTAINS(seat.menuText(), "muted");
        QCOMPARE(Seat(probeGame()).screen.mixer().volume(), 0);
        seat.key(Qt::Key_Plus);
        QCOMPARE(qRound(seat.screen.mixer().volume() * 100), 70);
    }

    void soundsOverlapUpToALimitAndEndWithNoSoundCard()
    {
        Seat seat(probeGame());
        seat.key(Qt::Key_Return);
        for (int press = 1; press <= 30; ++press) {
            seat.key(Qt::Key_Space);
            seat.frames(2);
            QCOMPARE(seat.screen.mixer().voiceCount(), std::min(press, 24));
        }
        QTRY_COMPARE_WITH_TIMEOUT(seat.screen.mixer().voiceCount(), 0, 30'000);
    }

    void controlsScreenListsTheGamesInputs()
    {
        Seat seat(probeGame());
        seat.choose("Controls");
        for (const char* row : {"right: Right, Pad Right", "fire: Space, Pad X", "click: Mouse Left", "pause: Esc"})
            VERIFY_CONTAINS(seat.menuText(), row);
        seat.key(Qt::Key_Escape);
        QCOMPARE(seat.title(), "Probe <i>");
    }

    void endShowsTheOutcomeAndKeepsTheBestFiveScores()
    {
        Seat seat(probeGame());
        playFor(seat, 3, Qt::Key_W);
        QCOMPARE(seat.title(), "You win!");
        VERIFY_CONTAINS(seat.menuText(), "New high score: 30");
        for (const int tens : {1, 6, 0, 2, 5, 4})
            playFor(seat, tens, Qt::Key_L);
        QCOMPARE(seat.title(), "Game over");
        VERIFY_CONTAINS(seat.menuText(), "Score: 40");
        QVERIFY(seat.screen.menu()->table.at(2).isMarked);
        QCOMPARE(savedScores(probeGame()), (QList<double>{60, 50, 40, 30, 20}));
        VERIFY_CONTAINS(Seat(probeGame()).menuText(), "High score: 60");

        Game another = probeGame();
        another.title = "Another";
        QVERIFY(savedScores(another).isEmpty());
    }

    void changedVariablesEarnNoHighScore()
    {
        Seat seat(probeGame(), {"--set", "score=500"});
        playFor(seat, 1, Qt::Key_W);
        VERIFY_CONTAINS(seat.menuText(), "Score: 510");
        QVERIFY(savedScores(probeGame()).isEmpty());
    }

    void startAgainBeginsANewPlayOnTheChosenLevel()
    {
        Seat seat(probeGame(), {"--level", "2"});
        seat.key(Qt::Key_Space);
        seat.frames(2);
        QCOMPARE(seat.score(), 10);
        seat.key(Qt::Key_Escape);
        seat.choose("Start again");
        QCOMPARE(seat.score(), 0);
        QCOMPARE(seat.boxX(), 200);
        seat.key(Qt::Key_Escape);
        seat.choose("Quit");
        QVERIFY(!seat.window.isVisible());
    }

    void faultEndsThePlayAndIsShown()
    {
        Game game = probeGame();
        game.rules.front().condition = "1 / score > 0";
        Seat seat(game);
        playFor(seat, 1, Qt::Key_W);
        QCOMPARE(seat.title(), "The game has a fault");
        VERIFY_CONTAINS(seat.menuText().toLower(), "rule 1");
    }
};

BRICKLOOP_SUITE(GameScreenTest)

} // namespace brickloop

#include "GameScreenTest.moc"
