#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "tests/player/PlayerDriver.h"
#include "tests/support/Suite.h"

#include <QSettings>
#include <QTemporaryFile>

namespace brickloop {

/// The desktop's shell around the screens, which ScreensTest covers.
class GameScreenTest : public QObject {
    Q_OBJECT

    static void send(PlayerDriver& app, QEvent::Type type, int key, ulong timestamp = 0, quint32 scanCode = 0)
    {
        QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0);
        event.setTimestamp(timestamp);
        QCoreApplication::sendEvent(&app.screen, &event);
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void gameWaitsAtItsTitleAndTheStartingKeyDoesNotReachIt()
    {
        PlayerDriver app(probeGame());
        QCOMPARE(app.title(), "Probe <i>");
        app.frames(5);
        QCOMPARE(app.screen.world()->ticks, 0);
        app.key(Qt::Key_Space);
        app.frames(5);
        QCOMPARE(app.screen.world()->ticks, 5);
        QCOMPARE(app.score(), 0);
    }

    void aLargerGameAfterASmallerOneStillFitsTheWindow()
    {
        PlayerDriver app(probeGame());
        Game larger = probeGame();
        larger.viewWidth *= 2;
        larger.viewHeight *= 2;
        must(app.screen.open(must(compileShared(larger)), {}));
        QVERIFY(app.screen.viewport()->rect().contains(app.screen.fromGame({1, 1})));
        QVERIFY(app.screen.viewport()->rect().contains(
            app.screen.fromGame({larger.viewSize().x - 4, larger.viewSize().y - 4})));
    }

    void speedIsTheSameAtAnyFrameRate()
    {
        for (const int rate : {20, 60, 144}) {
            PlayerDriver app(probeGame());
            app.key(Qt::Key_Return);
            send(app, QEvent::KeyPress, Qt::Key_Right);
            for (int frame = 0; frame < rate; ++frame)
                app.screen.runFrame(1.0 / rate);
            QCOMPARE(app.boxX(), 160);
        }
    }

    void pauseStopsTheGameAndItsMusicUntilResumed()
    {
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_P, Qt::Key_Pause}) {
            PlayerDriver app(probeGame());
            app.key(Qt::Key_Return);
            app.frames(3);
            QCOMPARE(app.screen.mixer().music(), "Tune");
            app.key(key);
            app.frames(3);
            QCOMPARE(app.title(), "Paused");
            QCOMPARE(app.screen.mixer().music(), "");
            app.key(key);
            app.frames(3);
            QCOMPARE(app.screen.world()->ticks, 6);
            QCOMPARE(app.screen.mixer().music(), "Tune");
        }
    }

    void losingFocusPausesAndLeavesNoKeyStuck()
    {
        PlayerDriver app(probeGame());
        app.key(Qt::Key_Return);
        send(app, QEvent::KeyPress, Qt::Key_Right);
        app.frames(10);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(app.title(), "Paused");
        const double x = app.boxX();
        QVERIFY(x >= 110);
        app.key(Qt::Key_Return);
        app.frames(10);
        QCOMPARE(app.title(), "");
        QCOMPARE(app.boxX(), x);
    }

    void unmarkedRepeatIsOnePressAndShiftCannotStickAKey()
    {
        PlayerDriver app(probeGame());
        app.key(Qt::Key_Return);
        send(app, QEvent::KeyPress, Qt::Key_Escape, 100);
        send(app, QEvent::KeyRelease, Qt::Key_Escape, 600);
        send(app, QEvent::KeyPress, Qt::Key_Escape, 600);
        QCOMPARE(app.title(), "Paused");

        app.key(Qt::Key_Return);
        send(app, QEvent::KeyPress, Qt::Key_Right, 700, 114);
        app.frames(5);
        send(app, QEvent::KeyRelease, Qt::Key_6, 800, 114);
        app.frames(5);
        QCOMPARE(app.boxX(), 105);
    }

    void pictureAndPointerAreScaledToTheWindow()
    {
        PlayerDriver app(probeGame(), {"--level", "1"});
        app.window.resize(1600, 960);
        QTRY_COMPARE(app.screen.viewport()->width(), 1600);
        const QImage picture = app.screen.viewport()->grab().toImage();
        QCOMPARE(picture.pixelColor(150, 200), QColor(Qt::black));
        QCOMPARE(picture.pixelColor(160 + 155, 200), QColor(Qt::blue));
        QCOMPARE(picture.pixelColor(160 + 165, 200), QColor(Qt::red));
        for (const int x : {155, 165}) {
            QTest::mouseClick(app.screen.viewport(), Qt::LeftButton, {}, {160 + x, 200});
            app.frames(2);
            QCOMPARE(app.score(), x == 165 ? 1 : 0);
        }
    }

    void f3ShowsAndHidesTheFrameRate()
    {
        PlayerDriver app(probeGame(), {"--level", "1"});
        const auto corner = [&] { return app.screen.viewport()->grab({0, 440, 100, 40}).toImage(); };
        const QImage plain = corner();
        app.key(Qt::Key_F3);
        QVERIFY(corner() != plain);
        app.key(Qt::Key_F3);
        QCOMPARE(corner(), plain);
    }

    void fullScreenGoesOnByKeyAndOffByMenu()
    {
        PlayerDriver app(probeGame());
        app.choose("Options");
        app.key(Qt::Key_F11);
        QVERIFY(app.window.isFullScreen());
        app.choose("Full screen: on");
        QVERIFY(!app.window.isFullScreen());
        VERIFY_CONTAINS(app.menuText(), "Full screen: off");
    }

    void volumeAndMuteAreRemembered()
    {
        PlayerDriver app(probeGame());
        app.choose("Options");
        app.key(Qt::Key_Left);
        app.key(Qt::Key_Minus);
        VERIFY_CONTAINS(app.menuText(), "Volume: 60%");
        QCOMPARE(qRound(PlayerDriver(probeGame()).screen.mixer().effectsVolume() * 100), 60);
        app.key(Qt::Key_M);
        VERIFY_CONTAINS(app.menuText(), "muted");
        QCOMPARE(PlayerDriver(probeGame()).screen.mixer().effectsVolume(), 0);
        app.key(Qt::Key_Plus);
        QCOMPARE(qRound(app.screen.mixer().effectsVolume() * 100), 70);
    }

    void soundsOverlapUpToALimitAndEndWithNoSoundCard()
    {
        Game game = probeGame();
        // Loud sounds would run out of headroom before they reach the limit of voices.
        game.sounds[0].recipe.value().volume = 0.01;
        PlayerDriver app(game);
        app.key(Qt::Key_Return);
        for (int press = 1; press <= 30; ++press) {
            app.key(Qt::Key_Space);
            app.frames(2);
            QCOMPARE(app.screen.mixer().voiceCount(), std::min(press, 24));
        }
        QTRY_COMPARE_WITH_TIMEOUT(app.screen.mixer().voiceCount(), 0, 30'000);
    }

    void startAgainBeginsANewPlayOnTheChosenLevel()
    {
        PlayerDriver app(probeGame(), {"--level", "2"});
        app.key(Qt::Key_Space);
        app.frames(2);
        QCOMPARE(app.score(), 10);
        app.key(Qt::Key_Escape);
        app.choose("Start again");
        app.choose("Yes");
        QCOMPARE(app.score(), 0);
        QCOMPARE(app.boxX(), 200);
        app.key(Qt::Key_Escape);
        app.choose("Quit");
        QVERIFY(!app.window.isVisible());
    }

    void lettersAndDigitsGoByTheirPlace()
    {
        Game game = probeGame();
        game.inputs[1].keys = {"D", "1"};
        PlayerDriver app(game, {"--level", "1"});
        // Under a Russian layout, under AZERTY, and with Shift.
        for (const auto& [key, code] :
             {std::pair<int, quint32>(0x412, 40), {Qt::Key_Ampersand, 10}, {Qt::Key_Exclam, 10}}) {
            send(app, QEvent::KeyPress, key, 0, code);
            send(app, QEvent::KeyRelease, key, 0, code);
            app.frames(2);
        }
        QCOMPARE(app.score(), 30);
        app.key(Qt::Key_Escape);
        app.choose("Controls");
        VERIFY_CONTAINS(app.menuText(), "fire: В, 1");
    }

    void aGameThatWasQuitContinues()
    {
        {
            PlayerDriver app(probeGame());
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_N}) {
                app.key(key);
                app.frames(2);
            }
            app.window.close();
        }
        PlayerDriver later(probeGame());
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
        VERIFY_CONTAINS(PlayerDriver(grown).menuText(), "70: 2026-05-04");
    }

    void progressLastsUntilExitWhenSettingsCannotBeWritten()
    {
        QTemporaryFile inTheWay;
        QVERIFY(inTheWay.open());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, inTheWay.fileName());
        const auto restore = qScopeGuard([] {
            QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
        });
        PlayerDriver app(probeGame());
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_N, Qt::Key_L}) {
            app.key(key);
            app.frames(2);
        }
        app.screen.runFrame(2);
        VERIFY_CONTAINS(app.menuText(), "Continue / Level 2");
    }
};

BRICKLOOP_SUITE(GameScreenTest)

} // namespace brickloop

#include "GameScreenTest.moc"
