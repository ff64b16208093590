#include "gamecore/format/GameJson.h"
#include "gamecore/playback/Session.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// What every built-in game and every test game promises.
class ExamplesTest : public QObject {
    Q_OBJECT

    static std::string hashWhenFramesTake(const std::shared_ptr<const Program>& program, const Shared<Replay>& replay,
                                          const std::function<double()>& frameSeconds)
    {
        Session session = must(Session::begin(program, replay->start, replay));
        while (!session.isFinished())
            session.advance(frameSeconds(), {});
        return session.world().hash();
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"resources/examples", "tests/games"})
            for (const QFileInfo& game : QDir(sourcePath(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                if (game.fileName() != "swarm") // A benchmark, with no way to win and a suite of its own.
                    QTest::newRow(qPrintable(game.fileName())) << game.filePath();
    }

    void winReplayWinsWithOneHashAtEveryFrameRate()
    {
        QFETCH_GLOBAL(const QString, path);
        const auto program = must(loadProgram(path));
        const Shared<Replay> replay = must(findReplay(program->game, "win"));
        const World world = must(playReplay(*program, *replay));
        QCOMPARE(world.outcome, Outcome::Won);
        for (const double rate : {30, 60, 144})
            QCOMPARE(hashWhenFramesTake(program, replay, [&] { return 1 / rate; }), world.hash());
        Random random(7);
        QCOMPARE(hashWhenFramesTake(program, replay, [&] { return random.between(0.001, 0.12); }), world.hash());
    }

    void doingNothingNeverWins()
    {
        QFETCH_GLOBAL(const QString, path);
        for (int seed = 1; seed <= 3; ++seed) {
            Play play(must(loadGame(path)), {.seed = seed});
            play.run(5 * 60 * ticksPerSecond);
            QCOMPARE(play.world.fault, "");
            QVERIFY(play.world.outcome != Outcome::Won);
        }
    }

    void savingWithNoChangeKeepsEveryByte()
    {
        QFETCH_GLOBAL(const QString, path);
        QVERIFY(writeGameJson(must(loadGame(path))) == must(readFile(mainFileOf(path))));
    }
};

BRICKLOOP_SUITE(ExamplesTest)

} // namespace brickloop

#include "ExamplesTest.moc"
