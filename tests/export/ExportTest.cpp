#include "editor/export/Export.h"

#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace brickloop {

#define NEEDS_RUNTIME(form)                                                                                            \
    if (const Result<> runtime = checkRuntime(form); !runtime)                                                         \
    QSKIP(runtime.error().c_str())

class ExportTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }
    QStringList entries(const QString& folder = {}) const
    {
        return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static CommandOutput exportCommand(const QString& game, const QStringList& options)
    {
        return runBrickloop(QStringList{"export", game} + options);
    }

    static CommandOutput runProgram(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(-1);
        return {process.error() == QProcess::UnknownError ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    const Game m_game = must(loadGame(examplePath("breakout")));
    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void appPlaysOnItsOwnLibrariesFromAPathWithASpace()
    {
        NEEDS_RUNTIME(ExportForm::App);
        QCOMPARE(exportCommand(examplePath("breakout"), {"--as", "app", "-o", path("first")}).status, 0);
        QVERIFY(QDir().rename(path("first"), path("my game")));
        const CommandOutput played = runProgram(
            "env", {"LD_DEBUG=libs", path("my game/play"), "--replay", "win", "--quit-after", "0.2", "--stats"});
        QCOMPARE(played.status, 0);
        const QJsonDocument stats = QJsonDocument::fromJson(played.out.toUtf8());
        const World expected =
            must(playReplay(*must(prepareToPlay(m_game)), *must(findReplay(m_game, "win")), stats["ticks"].toInt(-1)));
        QCOMPARE(stats["hash"].toString().toStdString(), expected.hash());

        VERIFY_CONTAINS(played.err, "my game/plugins/platforms/libqoffscreen.so");
        for (const auto& loaded :
             QRegularExpression("calling init: (.*(Qt6|qt6|pulse|zip|sndfile|SDL).*)").globalMatch(played.err))
            VERIFY_CONTAINS(loaded.captured(1), "/my game/");
    }

    void appRunsOnOlderSystemsAndSaysWhereItsSourcesAre()
    {
        NEEDS_RUNTIME(ExportForm::App);
        must(exportAs(m_game, ExportForm::App, path("app")));
        const CommandOutput checked = runProgram(sourcePath("tests/packages/bundle.sh"), {path("app")});
        QVERIFY2(checked.status == 0, qPrintable(checked.err));
    }

    void onlyAnAppWithAnSvgCarriesWhatDrawsIt()
    {
        NEEDS_RUNTIME(ExportForm::App);
        must(exportAs(m_game, ExportForm::App, path("plain")));
        QVERIFY(entries("plain/lib").filter("rsvg").isEmpty() && !QFile::exists(path("plain/bin/brickloop-svg")));
        QVERIFY(must(readFile(path("plain/licences/README.txt"))).find("rsvg") == std::string::npos &&
                !QFile::exists(path("plain/svg")));

        must(exportAs(must(loadGame(sourcePath("tests/packages/svg-game"))), ExportForm::App, path("my app.zip")));
        QCOMPARE(runProgram("cmake", {"-E", "chdir", path({}), "cmake", "-E", "tar", "xf", "my app.zip"}).status, 0);
        const CommandOutput checked = runProgram(sourcePath("tests/packages/bundle.sh"), {path("my app")});
        QVERIFY2(checked.status == 0, qPrintable(checked.err));
        const CommandOutput shown = runProgram("env", {"LD_DEBUG=libs", "LD_DEBUG_OUTPUT=" + path("loaded"),
                                                       sourcePath("tests/packages/svg-app.sh"), path("my app")});
        QVERIFY2(shown.status == 0, qPrintable(shown.err));

        const QRegularExpression system(R"(/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+))\.so)");
        int drawings = 0;
        for (const QString& name : entries().filter("loaded")) {
            const QString log = must(readFile(path(name))).c_str();
            if (!log.contains(QRegularExpression("transferring control: .*/brickloop-svg")))
                continue;
            ++drawings;
            for (const auto& loaded : QRegularExpression("calling init: (.*)").globalMatch(log))
                QVERIFY2(loaded.captured(1).contains("/my app/") || loaded.captured(1).contains(system),
                         qPrintable(loaded.captured(1)));
        }
        QVERIFY(drawings > 0);
    }

    void appStartsWhicheverPluginsTheDesktopAsksFor()
    {
        NEEDS_RUNTIME(ExportForm::App);
        must(exportAs(m_game, ExportForm::App, path("app")));
        const QStringList play{path("app/play"), "--quit-after", "0"};
        for (const QStringList& desktop : QList<QStringList>{
                 {"QT_QPA_PLATFORM=wayland"},
                 {"QT_QPA_PLATFORM=wayland-egl;eglfs", "QT_QPA_PLATFORMTHEME=gtk3", "QT_STYLE_OVERRIDE=kvantum"},
                 {"QT_QPA_PLATFORM=", "WAYLAND_DISPLAY=" + path("none"), "XDG_SESSION_TYPE=wayland",
                  "QT_IM_MODULE=fcitx"},
                 {"QT_QPA_PLATFORM=xcb", "QT_PLUGIN_PATH=" + QLibraryInfo::path(QLibraryInfo::PluginsPath)}}) {
            const CommandOutput played =
                runProgram("xvfb-run", QStringList{"-a", "env", "LD_DEBUG=libs"} + desktop + play);
            QCOMPARE(played.status, 0);
            const QString log = played.out + played.err;
            QVERIFY(log.contains(QRegularExpression("calling init: .*/app/plugins/platforms/libqxcb.so")));
            QVERIFY(!log.contains(QRegularExpression("calling init: .*/qt6/plugins/")));

            const CommandOutput refused = runProgram("env", QStringList("DISPLAY=") + desktop + play);
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "no display");
        }
    }

    void appCarriesNameIconLicencesAndTheGame()
    {
        NEEDS_RUNTIME(ExportForm::App);
        Game game = m_game;
        game.title = "Bat \\ Ball\nExec=other";
        must(exportAs(game, ExportForm::App, path("app")));
        QVERIFY(must(loadGame(path("app/game.brickloop"))) == game);
        QCOMPARE(QImage(path("app/icon.png")).size(), QSize(256, 256));
        VERIFY_CONTAINS(must(readFile(path("app/licences/brickloop.txt"))).c_str(), "MIT License");
        if (QFile::exists("/etc/debian_version"))
            QVERIFY(entries("app/licences").contains("libqt6core6.txt") &&
                    QFile::exists(path("app/licences/common-licenses/LGPL-3")));

        QCOMPARE(runProgram("env", {"XDG_DATA_HOME=" + path("data"), path("app/add-to-menu")}).status, 0);
        const QString entry =
            must(readFile(path("data/applications/" + entries("data/applications").value(0)))).c_str();
        VERIFY_CONTAINS(entry, "\nName=Bat \\\\ Ball Exec=other\n");
        VERIFY_CONTAINS(entry, "\nIcon=" + QFileInfo(path("app/icon.png")).canonicalFilePath() + "\n");
    }

    void zippedAppStillStarts()
    {
        NEEDS_RUNTIME(ExportForm::App);
        must(exportAs(m_game, ExportForm::App, path("Bat and ball.zip")));
        QCOMPARE(runProgram("cmake", {"-E", "chdir", path({}), "cmake", "-E", "tar", "xf", "Bat and ball.zip"}).status,
                 0);
        QCOMPARE(runProgram(path("Bat and ball/play"), {"--quit-after", "0"}).status, 0);
    }

    void onlyAnEarlierAppIsReplacedAndOnlyWhenAsked()
    {
        NEEDS_RUNTIME(ExportForm::App);
        const QStringList options{"--as", "app", "-o", path("app")};
        must(exportAs(m_game, ExportForm::App, path("app")));
        VERIFY_CONTAINS(exportCommand(examplePath("clown"), options).err, "exists already");

        must(writeFile(path("app/homework.txt"), "mine"));
        VERIFY_CONTAINS(exportCommand(examplePath("clown"), options + QStringList("--force")).err, "holds more than");
        QCOMPARE(must(loadGame(path("app/game.brickloop"))).title, m_game.title);

        QVERIFY(QFile::remove(path("app/homework.txt")));
        QCOMPARE(exportCommand(examplePath("clown"), options + QStringList("--force")).status, 0);
        QCOMPARE(must(loadGame(path("app/game.brickloop"))).title, must(loadGame(examplePath("clown"))).title);
        QCOMPARE(entries(), QStringList("app"));
    }

    void zippedPageIsTheSameBytesAsIndexHtml()
    {
        NEEDS_RUNTIME(ExportForm::Web);
        must(exportAs(m_game, ExportForm::Web, path("game.html")));
        must(exportAs(m_game, ExportForm::Web, path("game.zip")));
        const FileTree zipped = must(unzip(must(readFile(path("game.zip")))));
        QCOMPARE(zipped.size(), 1U);
        QVERIFY(*zipped.at("index.html") == must(readFile(path("game.html"))));
    }

    void noFormReplacesAFileUnaskedOrTheGameItself()
    {
        must(saveGame(m_game, path("game.brickloop")));
        must(writeFile(path("taken"), "mine"));
        for (const QString form : {"file", "app", "web"}) {
            VERIFY_CONTAINS(exportCommand(path("game.brickloop"), {"--as", form, "-o", path("taken")}).err,
                            "exists already");
            VERIFY_CONTAINS(
                exportCommand(path("game.brickloop"), {"--as", form, "-o", path("game.brickloop"), "--force"}).err,
                "the game itself");
        }
        QCOMPARE(must(readFile(path("taken"))), "mine");
        QVERIFY(must(loadGame(path("game.brickloop"))) == m_game);
    }

    void brokenGameIsRefusedInEveryForm()
    {
        Game game = m_game;
        game.sounds.clear();
        must(saveGame(game, path("game")));
        for (const QString form : {"file", "app", "web"}) {
            const CommandOutput refused = exportCommand(path("game"), {"--as", form, "-o", path("out")});
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "cannot be played");
        }
        QCOMPARE(entries(), QStringList("game"));
    }

    void missingRuntimeSaysWhatToInstall()
    {
        VERIFY_CONTAINS(errorOf(exportAs(m_game, ExportForm::Web, path("out"), path({}))), "Emscripten");
        VERIFY_CONTAINS(errorOf(exportAs(m_game, ExportForm::App, path("out"), path({}))), "patchelf");
        QCOMPARE(entries(), QStringList());
        must(exportAs(m_game, ExportForm::File, path("out"), path({})));
    }
};

BRICKLOOP_SUITE(ExportTest)

} // namespace brickloop

#include "ExportTest.moc"
