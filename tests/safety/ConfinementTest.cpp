#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/safety/Capped.h"
#include "tests/safety/FileWriting.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QtEndian>

#include <sys/stat.h>

namespace brickloop {

class ConfinementTest : public QObject {
    Q_OBJECT

    static std::string naming(const std::string& file)
    {
        return "\"images\": [{\"name\": \"I\", \"file\": \"" + file + "\"}]";
    }

    static std::string archiveWith(const std::string& name)
    {
        const auto text = std::make_shared<const std::string>("{\"format\": 1}");
        return must(zipFiles({{"game.json", text}, {name, text}}));
    }

private Q_SLOTS:
    void assetPathsStayInTheAssetsFolder()
    {
        const QTemporaryDir folder;
        for (const std::string& path :
             {folder.filePath("a.png").toStdString(), std::string("../a.png"), std::string("assets/../../a.png"),
              std::string("assets/.."), std::string("assets/..\\\\..\\\\a.png"), std::string("assets/C:a.png"),
              std::string("assets/a\\u0000.png"), std::string(":/icons/brickloop.png"), std::string("file:a.png")}) {
            writeGame(folder.filePath("game"), naming(path));
            VERIFY_CONTAINS(errorOf(loadGame(folder.filePath("game"))), "images[0].file: Expected a file directly in");
        }
    }

    void archiveWithAPathOrLinkOutOfItIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.brickloop");
        const auto open = [&](const std::string& archive) {
            must(writeFile(path, archive));
            return errorOf(loadGame(path));
        };
        QCOMPARE(open(archiveWith("assets/a..b")), "(no error)");
        for (const std::string& name :
             Names{"../a", "assets/../../a", "..\\a", "C:\\a", folder.filePath("a").toStdString()})
            VERIFY_CONTAINS(open(archiveWith(name)), "lies outside the game");

        std::string linked = archiveWith("assets/a");
        qToLittleEndian(quint32{S_IFLNK | 0777} << 16U, &linked[linked.find("PK\1\2") + 38]);
        VERIFY_CONTAINS(open(linked), "is a link");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"game.brickloop"});
    }

    void linkedGameJsonIsNeitherReadNorReplaced()
    {
        const QTemporaryDir folder;
        writeGame(folder.filePath("mine"), "\"title\": \"Mine\"");
        QVERIFY(QDir(folder.path()).mkdir("theirs"));
        QVERIFY(QFile::link(folder.filePath("mine/game.json"), folder.filePath("theirs/game.json")));
        VERIFY_CONTAINS(errorOf(loadGame(folder.filePath("theirs"))), "leads out of the game");
        VERIFY_CONTAINS(errorOf(saveGame({}, folder.filePath("theirs"))), "leads out of the game");
        QCOMPARE(must(loadGame(folder.filePath("mine"))).title, "Mine");
    }

    void saveWritesNoAssetThroughALink()
    {
        Game game;
        game.images.push_back({"I", {"assets/a.png", std::make_shared<const std::string>("Pixels")}});
        const QTemporaryDir outside;
        for (const auto& [link, target] :
             {std::pair("assets", outside.path()), std::pair("assets/a.png", outside.filePath("a.png"))}) {
            const QTemporaryDir folder;
            QVERIFY(QDir().mkpath(QFileInfo(folder.filePath(link)).path()) &&
                    QFile::link(target, folder.filePath(link)));
            VERIFY_CONTAINS(errorOf(saveGame(game, folder.path())), "leads out of the game");
            QVERIFY(QDir(outside.path()).isEmpty());
        }
    }

    void gameFolderMayItselfBeALink()
    {
        const QTemporaryDir folder;
        writeGame(folder.filePath("real"), naming("assets/a"), {{"assets/a", "Pixels"}});
        QVERIFY(QFile::link(folder.filePath("real"), folder.filePath("link")));
        const Game game = must(loadGame(folder.filePath("link")));
        QVERIFY(game.images[0].file.bytes);
        must(saveGame(game, folder.filePath("link")));
    }

    void namesCannotControlTheTerminal()
    {
        const QTemporaryDir folder;
        writeGame(folder.path(), R""("types": [{"name": "\u001b[2J\r\u009b", "drawing": "None"}])"");
        for (const char* command : {"info", "check"})
            VERIFY_CONTAINS(runCapped({command, folder.path()}).output, "\uFFFD[2J\uFFFD\uFFFD");
    }

    void zippedFolderOpensAndKeepsItsOtherFiles()
    {
        const auto bytes = [](const std::string& text) { return std::make_shared<const std::string>(text); };
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.brickloop");
        FileTree files{{"pop/game.json", bytes("{\"format\": 1, " + naming("assets/a") + "}")},
                       {"pop/assets/a", bytes("Pixels")},
                       {"pop/credits.txt", bytes("Me")},
                       {"credits.txt", bytes("Us")},
                       {"assets/art", bytes("Source")}};
        must(writeFile(path, must(zipFiles(files))));
        const Game game = must(loadGame(path));
        QVERIFY(game.images[0].file.bytes);
        must(saveGame(game, path));
        QVERIFY(must(loadGame(path)) == game);
        const FileTree saved = must(unzip(must(readFile(path))));
        for (const char* name : {"pop/credits.txt", "credits.txt", "assets/art"})
            QCOMPARE(*saved.at(name), *files.at(name));
        must(saveGame({}, path, true));
        QCOMPARE(must(unzip(must(readFile(path)))).size(), 1);

        files["other/game.json"] = files["pop/game.json"];
        must(writeFile(path, must(zipFiles(files))));
        VERIFY_CONTAINS(errorOf(loadGame(path)), "several games");
    }

    void pipeIsNotWaitedFor()
    {
        const QTemporaryDir folder;
        writeGame(folder.path(), naming("assets/a"));
        QCOMPARE(mkfifo(qPrintable(folder.filePath("assets/a")), 0600), 0);
        VERIFY_CONTAINS(runCapped({"check", folder.path()}).output, "missing or cannot be read");
    }

    void svgInAGameReachesNeitherFilesNorTheNetwork()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QTemporaryDir folder;
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("outside.png")));
        const QString svg =
            QString("<?xml-stylesheet href='%1'?><svg width='8' height='8'><style>@import url(%1);</style>"
                    "<rect width='8' height='8' fill='blue'/><image width='8' height='8' href='%1'/>"
                    "<use href='%1#a'/><image width='8' height='8' href='%2'/></svg>")
                .arg(QString("http:/") + "/127.0.0.1:" + QString::number(server.serverPort()) + "/a",
                     folder.filePath("outside.png"));
        writeGame(folder.filePath("game"), naming("assets/a.svg") + R""(, "levels": [{}],
                      "drawings": [{"name": "D", "parts": [{"kind": "image", "image": "I"}]}])"",
                  {{"assets/a.svg", svg.toStdString()}});
        QCOMPARE(
            runCapped({"render", folder.filePath("game"), "--drawing", "D", "-o", folder.filePath("d.png")}).status, 0);
        QCOMPARE(QImage(folder.filePath("d.png")).pixelColor(16, 16), QColor(Qt::blue));
        QVERIFY(!server.waitForNewConnection(0));
    }
};

BRICKLOOP_SUITE(ConfinementTest)

} // namespace brickloop

#include "ConfinementTest.moc"
