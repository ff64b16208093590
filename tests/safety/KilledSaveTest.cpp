#include "gamecore/storage/GameStore.h"
#include "tests/safety/FileWriting.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace brickloop {

class KilledSaveTest : public QObject {
    Q_OBJECT

    enum class End { Killed, Finished, NotTraced };

    /// Only a system call can change the disk, so a kill before or after each one covers every moment of a save.
    static End saveUntil(int stops, const Game& game, const QString& path)
    {
        const pid_t child = fork();
        if (child < 0)
            qFatal("Cannot fork.");
        if (child == 0) {
            if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0)
                std::ignore = saveGame(game, path);
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (!WIFSTOPPED(status))
            return End::NotTraced;
        for (int stop = 0; stop < stops; ++stop) {
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
            waitpid(child, &status, 0);
            if (!WIFSTOPPED(status))
                return End::Finished;
        }
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        return End::Killed;
    }

    static Game version(int number)
    {
        Game game{.title = std::to_string(number)};
        for (const int side : {1, 2 * number, 2 * number + 1})
            game.images.push_back({std::to_string(side), AssetFile::fromContent("a", "png", blankPng(side, side))});
        return game;
    }

private Q_SLOTS:
    void killAtAnyMomentLeavesTheOldGameOrTheNew_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("folder") << "game";
        QTest::newRow("file") << "game.brickloop";
    }

    void killAtAnyMomentLeavesTheOldGameOrTheNew()
    {
        QFETCH(const QString, name);
        const Game before = version(1);
        const Game after = version(2);
        int leftOld = 0;
        int leftNew = 0;
        constexpr int mostRetries = 20;
        constexpr int stepsBack = 8;
        int retries = 0;
        for (int stops = 0;; ++stops) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(name);
            must(saveGame(before, path));
            const End end = saveUntil(stops, after, path);
            if (end == End::NotTraced)
                QSKIP("This system does not let a test trace its own child.");
            const Game found = must(loadGame(path));
            if (end == End::Finished) {
                QVERIFY(found == after);
                // The allocator's calls vary from save to save, so a short one can end before its last moments
                // were tried.
                if (leftNew > 0 || ++retries > mostRetries)
                    break;
                stops = std::max(0, stops - stepsBack);
                continue;
            }
            QVERIFY(found == before || found == after);
            ++(found == before ? leftOld : leftNew);
            // A half-written asset under its final name would be taken for whole here.
            must(saveGame(after, path));
            QVERIFY(must(loadGame(path)) == after);
        }
        qInfo("%d kills left the old game, and %d the new one.", leftOld, leftNew);
        QVERIFY(leftOld > 0 && leftNew > 0);
    }
};

BRICKLOOP_SUITE(KilledSaveTest)

} // namespace brickloop

#include "KilledSaveTest.moc"
