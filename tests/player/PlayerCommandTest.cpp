#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/GameStore.h"
#include "tests/player/PlayerDriver.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace brickloop {

/// Runs brickloop-player as a script would.
class PlayerCommandTest : public QObject {
    Q_OBJECT

    struct Exit {
        int status = -1;
        QString output;
        QString errors;

        QJsonValue stat(const QString& name) const { return QJsonDocument::fromJson(output.toUtf8())[name]; }
    };

    static Exit run(const QStringList& arguments, bool hasDisplay = true)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!hasDisplay)
            for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
                environment.remove(name);
        QProcess player;
        player.setProcessEnvironment(environment);
        player.start(PLAYER_PROGRAM, arguments);
        const bool hasExited = player.waitForFinished(120'000) && player.exitStatus() == QProcess::NormalExit;
        return {hasExited ? player.exitCode() : -1, player.readAllStandardOutput(), player.readAllStandardError()};
    }

    QString saved(const Game& game) const
    {
        QString path = m_folder.filePath("game.brickloop");
        must(saveGame(game, path));
        return path;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void quitAfterZeroShowsOneFrameOfTheChosenStart()
    {
        const Exit exit = run(
            {saved(probeGame()), "--level", "2", "--seed", "5", "--set", "score=7", "--quit-after", "0", "--stats"});
        QCOMPARE(exit.status, 0);
        QCOMPARE(exit.stat("frames").toInt(), 1);
        Play play(probeGame(), {1, 5, {{"score", 7}}});
        play.run(exit.stat("ticks").toInt());
        QCOMPARE(exit.stat("hash").toString().toStdString(), play.world.hash());
        for (const char* name : {"seconds", "frame_ms_median", "frame_ms_p99"})
            QVERIFY(exit.stat(name).isDouble());
    }

    void replayGivesTheEnginesHashUnderEveryLoopOfEqualTicks_data()
    {
        QTest::addColumn<QStringList>("options");
        for (const char* options : {"--max-fps 30", "--max-fps 144", "--loop sleep", "--loop flat-out"})
            QTest::newRow(options) << QString(options).split(' ');
    }

    void replayGivesTheEnginesHashUnderEveryLoopOfEqualTicks()
    {
        QFETCH(const QStringList, options);
        const QString path = sourcePath("resources/examples/breakout");
        const Exit exit = run(QStringList{path, "--replay", "win", "--quit-after", "0.5", "--stats"} + options);
        const int ticks = exit.stat("ticks").toInt();
        QVERIFY(ticks > 0);
        const auto program = must(loadProgram(path));
        QCOMPARE(exit.stat("hash").toString().toStdString(),
                 must(playReplay(*program, *must(findReplay(program->game, "win")), ticks)).hash());
    }

    void onlyTheFixedLoopTakesSeveralTicksInAFrame()
    {
        for (const QString loop : {"fixed", "variable", "sleep"}) {
            const Exit exit =
                run({saved(probeGame()), "--loop", loop, "--max-fps", "10", "--quit-after", "0.5", "--stats"});
            const int frames = exit.stat("frames").toInt();
            // A busy machine may show fewer frames than the cap allows, but never more.
            QVERIFY(frames >= 2 && frames <= 2 + 10 * exit.stat("seconds").toDouble());
            QVERIFY(loop == "fixed" ? exit.stat("ticks").toInt() > frames : exit.stat("ticks").toInt() == frames);
        }
    }

    void refusalGivesItsStatusAndCause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("GAME --speed") << 2 << "speed";
        QTest::newRow("GAME GAME") << 2 << "one game";
        QTest::newRow("GAME --level 0") << 2 << "--level needs a whole number";
        QTest::newRow("GAME --max-fps fast") << 2 << "“fast”";
        QTest::newRow("GAME --loop warp") << 2 << "flat-out";
        QTest::newRow("GAME --set score") << 2 << "lives=5";
        QTest::newRow("--replay win") << 2 << "need a game";
        QTest::newRow("GAME --level 3") << 1 << "no level 3";
        QTest::newRow("GAME --replay win") << 1 << "no replay “win”";
        QTest::newRow("GAME --set scor=1") << 1 << "score";
        QTest::newRow("absent.brickloop") << 1 << "absent.brickloop";
    }

    void refusalGivesItsStatusAndCause()
    {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Exit exit = run(QString(QTest::currentDataTag()).split(' ').replaceInStrings("GAME", saved(probeGame())));
        QCOMPARE(exit.status, status);
        VERIFY_CONTAINS(exit.errors, cause);
    }

    void faultInPlayIsReportedAtExit()
    {
        Game game = probeGame();
        game.rules.push_back({.trigger = {"level-start"}, .condition = "1 / score > 0", .actions = {{"win"}}});
        const Exit exit = run({saved(game), "--quit-after", "0"});
        QCOMPARE(exit.status, 1);
        VERIFY_CONTAINS(exit.errors.toLower(), "rule 4");
    }

    void withNoDisplayItStillHelpsAndSaysWhyItCannotPlay()
    {
        VERIFY_CONTAINS(run({"--help"}, false).output, "--quit-after");
        const Exit exit = run({saved(probeGame())}, false);
        QCOMPARE(exit.status, 1);
        VERIFY_CONTAINS(exit.errors, "no display");
    }
};

BRICKLOOP_SUITE(PlayerCommandTest)

} // namespace brickloop

#include "PlayerCommandTest.moc"
