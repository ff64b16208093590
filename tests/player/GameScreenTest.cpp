#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "tests/player/Seat.h"
#include "tests/support/Suite.h"

#include <QSettings>
#include <QTemporaryFile>

namespace brickloop {

/// The desktop's shell around the screens, which ScreensTest covers.
class GameScreenTest : public QObject {
    Q_OBJECT

    static void send(Seat& seat, QEvent::Type type, int key, ulong timestamp = 0, quint32 scanCode = 0)
    {
        QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0);
        event.setTimestamp(timestamp);
        QCoreApplication::sendEvent(&seat.screen, &event);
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
        QCOMPARE(qRound(Seat(probeGame()).screen.mixer().effectsVolume() * 100), 60);
        seat.key(Qt::Key_M);
        VERIFY_CONTAINS(seat.menuText(), "muted");
        QCOMPARE(Seat(probeGame()).screen.mixer().effectsVolume(), 0);
        seat.key(Qt::Key_Plus);
        QCOMPARE(qRound(seat.screen.mixer().effectsVolume() * 100), 70);
    }

    void soundsOverlapUpToALimitAndEndWithNoSoundCard()
    {
        Game game = probeGame();
        // Loud ones would run out of headroom before that.
        game.sounds[0].recipe.value().volume = 0.01;
        Seat seat(game);
        seat.key(Qt::Key_Return);
        for (int press = 1; press <= 30; ++press) {
            seat.key(Qt::Key_Space);
            seat.frames(2);
            QCOMPARE(seat.screen.mixer().voiceCount(), std::min(press, 24));
        }
        QTRY_COMPARE_WITH_TIMEOUT(seat.screen.mixer().voiceCount(), 0, 30'000);
    }

    void startAgainBeginsANewPlayOnTheChosenLevel()
    {
        Seat seat(probeGame(), {"--level", "2"});
        seat.key(Qt::Key_Space);
        seat.frames(2);
        QCOMPARE(seat.score(), 10);
        seat.key(Qt::Key_Escape);
        seat.choose("Start again");
        seat.choose("Yes");
        QCOMPARE(seat.score(), 0);
        QCOMPARE(seat.boxX(), 200);
        seat.key(Qt::Key_Escape);
        seat.choose("Quit");
        QVERIFY(!seat.window.isVisible());
    }

    void lettersAndDigitsGoByTheirPlace()
    {
        Game game = probeGame();
        game.inputs[1].keys = {"D", "1"};
        Seat seat(game, {"--level", "1"});
        // Under a Russian layout, under AZERTY, and with Shift.
        for (const auto& [key, code] :
             {std::pair<int, quint32>(0x412, 40), {Qt::Key_Ampersand, 10}, {Qt::Key_Exclam, 10}}) {
            send(seat, QEvent::KeyPress, key, 0, code);
            send(seat, QEvent::KeyRelease, key, 0, code);
            seat.frames(2);
        }
        QCOMPARE(seat.score(), 30);
        seat.key(Qt::Key_Escape);
        seat.choose("Controls");
        VERIFY_CONTAINS(seat.menuText(), "fire: В, 1");
    }

    void aGameThatWasQuitContinues()
    {
        {
            Seat seat(probeGame());
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_N}) {
                seat.key(key);
                seat.frames(2);
            }
            seat.window.close();
        }
        Seat later(probeGame());
        later.choose("Continue");
        QCOMPARE(later.screen.world()->level, 1);
        QCOMPARE(later.score(), 10);
    }

    void scoresOfTheFirstReleaseAreCarriedOver()
    {
        const Game game = must(readGameJson(R"({"format": 1, "title": "Old", "levels": [{"name": "One"}, {}]})", {}));
        for (const auto& [key, value] : {std::pair("size", "1"), {"1/score", "70"}, {"1/date", "2026-05-04"}})
            QSettings().setValue(QString("scores-c78b77b924fe58a6/") + key, value);
        Game grown = game;
        grown.levels.push_back(game.levels[1]);
        VERIFY_CONTAINS(Seat(grown).menuText(), "70: 2026-05-04");
    }

    void whatCannotBeWrittenLastsForTheVisit()
    {
        QTemporaryFile inTheWay;
        QVERIFY(inTheWay.open());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, inTheWay.fileName());
        const auto restore = qScopeGuard([] {
            QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
        });
        Seat seat(probeGame());
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_N, Qt::Key_L}) {
            seat.key(key);
            seat.frames(2);
        }
        seat.screen.runFrame(2);
        VERIFY_CONTAINS(seat.menuText(), "Continue / Level 2");
    }
};

BRICKLOOP_SUITE(GameScreenTest)

} // namespace brickloop

#include "GameScreenTest.moc"
