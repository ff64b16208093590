#include "editor/app/ProblemsPanel.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QDirIterator>
#include <QProcess>
#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace brickloop {

namespace {

constexpr auto victimVariable = "BRICKLOOP_EDIT_UNTIL_KILLED";

std::string textOnDisk(const QString& game)
{
    return must(readFile(mainFileOf(game)));
}

void paintABrick(Studio& studio)
{
    studio.clickAt({300, 310});
}

void retitleOnDisk(const QString& path, const std::string& title)
{
    Game game = must(loadGame(path));
    game.title = title;
    must(saveGame(game, path));
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    /// Checks that a save fails, names the cause and keeps the edits. `removeCause` runs while the error shows.
    static void checkFailingSave(Studio& studio, const QString& cause, const std::function<void()>& removeCause)
    {
        studio.expect([&](QDialog&) {
            removeCause();
            studio.clickButton("Cancel");
        });
        studio.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(studio.lastMessage, "not saved");
        VERIFY_CONTAINS(studio.lastMessage, cause);
        QVERIFY(studio.document().isModified());
    }

private Q_SLOTS:
    /// recoversAfterAKill starts this suite in a second process, where this edits a game and waits to be killed.
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty(victimVariable))
            return;
        qputenv("XDG_DATA_HOME", qgetenv(victimVariable));
        Studio studio(qEnvironmentVariable("BRICKLOOP_VICTIM_GAME"));
        paintABrick(studio);
        QTest::qWait(120000);
    }

    void recoversAfterAKill_data()
    {
        QTest::addColumn<bool>("wasSaved");
        QTest::newRow("never saved") << false;
        QTest::newRow("saved before") << true;
    }

    void recoversAfterAKill()
    {
        QFETCH(bool, wasSaved);
        const QTemporaryDir folder;
        const QString path = wasSaved ? folder.filePath("game") : QString();
        if (wasSaved)
            must(saveGame(templateGame("breakout"), path));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("BRICKLOOP_VICTIM_GAME", path);
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"SavingTest"});
        const auto hasCopy = [] {
            return QDirIterator(qEnvironmentVariable("XDG_DATA_HOME") + "/Brickloop/recovery", {"game.json"},
                                QDir::Files, QDirIterator::Subdirectories)
                .hasNext();
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasCopy(), 60000);
        // The work of a studio that still runs is not offered.
        QVERIFY(!Studio().document().isModified());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        Studio studio(QString(), {[](QDialog& question) { QTest::keyClick(question.windowHandle(), Qt::Key_Return); }});
        VERIFY_CONTAINS(studio.lastMessage, wasSaved ? path : "never saved");
        QCOMPARE(studio.placements("Red brick").back().position(), (Vec2{300, 310}));
        QVERIFY(studio.document().isModified());
        QVERIFY(hasCopy());
        if (!wasSaved)
            studio.expectPath(folder.filePath("game"));
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(textOnDisk(folder.filePath("game")) == studio.json());
        QVERIFY(!hasCopy());
    }

    void quittingAndANewGameAskAboutUnsavedWork()
    {
        Studio studio(templateGame("breakout"));
        paintABrick(studio);
        studio.expectQuestion("Cancel");
        studio.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(studio.window().isVisible());
        studio.expect([&](QDialog&) { studio.clickButton("Create"); });
        studio.expectQuestion("Cancel");
        studio.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(studio.game().title, "Breakout");
        studio.expectQuestion("Save");
        studio.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(!studio.window().isVisible());
        QVERIFY(textOnDisk(studio.scratch("game")) == studio.json());
    }

    void savesWhatIsStillBeingTyped()
    {
        Studio studio(templateGame("breakout"));
        studio.click(studio.field("author"));
        studio.type("Me");
        studio.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(must(loadGame(studio.scratch("game"))).levels[0]->author, "Me");
    }

    void savingChangesOnlyTheEditedLine()
    {
        Studio studio(templateGame("breakout"));
        const std::string original = textOnDisk(studio.scratch("game"));
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(textOnDisk(studio.scratch("game")) == original);
        studio.press(Qt::Key_S);
        studio.dragFrom({100, 170}, {100, 250});
        studio.press(Qt::CTRL | Qt::Key_S);
        const QStringList before = toQt(original).split('\n');
        const QStringList after = toQt(textOnDisk(studio.scratch("game"))).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to()),
                 1);
    }

    void reloadsAnUnmodifiedGameThatChangesOnDisk()
    {
        Studio studio(templateGame("breakout"));
        for (const char* title : {"Pulled", "Pulled again"}) {
            retitleOnDisk(studio.scratch("game"), title);
            QTRY_COMPARE(studio.game().title, title);
            QVERIFY(!studio.document().isModified());
        }
    }

    void asksWhenTheGameHasChangedHereAndOnDisk()
    {
        Studio studio(templateGame("breakout"));
        paintABrick(studio);
        const std::string mine = studio.json();
        studio.expectQuestion("Keep Mine");
        retitleOnDisk(studio.scratch("game"), "Theirs");
        QTRY_VERIFY(studio.lastMessage.contains("changed on disk"));
        studio.expectQuestion("Cancel");
        studio.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(must(loadGame(studio.scratch("game"))).title, "Theirs");

        studio.expectQuestion("Reload");
        retitleOnDisk(studio.scratch("game"), "Theirs again");
        QTRY_COMPARE(studio.game().title, "Theirs again");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.json() == mine);
    }

    void keepsItsVersionWhenTheFileOnDiskIsDamaged()
    {
        Studio studio(templateGame("breakout"));
        studio.expectQuestion("OK");
        must(writeFile(studio.scratch("game/game.json"), "{\n<<<<<<< HEAD\n"));
        QTRY_VERIFY(studio.lastMessage.contains("line 2", Qt::CaseInsensitive));
        QCOMPARE(studio.game().title, "Breakout");
        QVERIFY(studio.document().isModified());
    }

    void saveAsAsksBeforeReplacingAGame()
    {
        Studio studio;
        must(saveGame(templateGame("clown"), studio.scratch("other.brickloop")));
        const std::string other = textOnDisk(studio.scratch("other.brickloop"));
        studio.expectPath(studio.scratch("other.brickloop"));
        studio.expect([&](QDialog&) { studio.press(Qt::Key_Return); });
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        VERIFY_CONTAINS(studio.lastMessage, "exists already");
        QVERIFY(textOnDisk(studio.scratch("other.brickloop")) == other);
    }

    void survivesAFullDisk()
    {
        Studio studio(templateGame("breakout"));
        const std::string original = textOnDisk(studio.scratch("game"));
        paintABrick(studio);
        // A limit on the size of files stops the write part way, as a full disk does.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{4096, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        checkFailingSave(studio, "too large", [&] { setrlimit(RLIMIT_FSIZE, &limit); });
        QVERIFY(textOnDisk(studio.scratch("game")) == original);
    }

    void survivesAReadOnlyFolder()
    {
        Studio studio(templateGame("breakout"));
        const std::string original = textOnDisk(studio.scratch("game"));
        paintABrick(studio);
        const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::ExeOther;
        QFile::setPermissions(studio.scratch(""), readable | QFile::WriteOwner);
        QFile::setPermissions(studio.scratch("game"), readable);
        const uid_t user = geteuid();
        constexpr uid_t nobody = 65534;
        QVERIFY(user != 0 || seteuid(nobody) == 0);
        checkFailingSave(studio, "game.json", [&] { QCOMPARE(seteuid(user), 0); });
        QFile::setPermissions(studio.scratch("game"), readable | QFile::WriteOwner);
        QVERIFY(textOnDisk(studio.scratch("game")) == original);
    }

    void offersSaveAsWhenTheFolderIsGone()
    {
        const QTemporaryDir stick;
        must(saveGame(templateGame("breakout"), stick.filePath("game")));
        Studio studio(stick.filePath("game"));
        studio.expectQuestion("OK");
        QVERIFY(QDir(stick.path()).removeRecursively());
        QTRY_VERIFY(studio.document().isModified() && !QApplication::activeModalWidget());
        studio.expectQuestion("Save As");
        studio.expectPath(studio.scratch("rescued"));
        studio.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(studio.lastMessage, "cannot be made");
        QVERIFY(textOnDisk(studio.scratch("rescued")) == studio.json());
        QVERIFY(!studio.document().isModified());
    }

    void keepsAndLocatesAMissingImage()
    {
        QImage picture(32, 32, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        Game game = templateGame("blank");
        game.images.push_back({"Face", {"assets/face.png", nullptr}});
        game.drawings[0].edit().parts = {{.name = "Face", .kind = Part::Kind::Image, .image = "Face"}};
        Studio studio(game);
        studio.clickAt({100, 100});
        studio.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(toQt(textOnDisk(studio.scratch("game"))), "assets/face.png");

        QTRY_COMPARE(studio.find<ProblemsPanel>()->topLevelItemCount(), 1);
        QVERIFY(picture.save(studio.scratch("found.png")));
        studio.expectPath(studio.scratch("found.png"));
        studio.clickButton("Locate");
        QTRY_VERIFY(studio.document().problems().empty());
        QCOMPARE(canvasColorAt(studio, {112, 112}), QColor(Qt::red));
    }

    void namesADamagedFileAndStillOpens()
    {
        const QTemporaryDir folder;
        must(writeFile(folder.filePath("bad.brickloop"), "PK nonsense"));
        Studio studio(folder.filePath("bad.brickloop"), {[](QDialog& message) { message.accept(); }});
        VERIFY_CONTAINS(studio.lastMessage, "bad.brickloop");
        QCOMPARE(studio.game().title, "Breakout");
    }
};

BRICKLOOP_SUITE(SavingTest)

} // namespace brickloop

#include "SavingTest.moc"
