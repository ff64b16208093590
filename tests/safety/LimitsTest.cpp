#include "editor/marking/Submissions.h"
#include "gamecore/playback/Session.h"
#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/safety/Capped.h"
#include "tests/safety/Excess.h"
#include "tests/safety/FileWriting.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace brickloop {

class LimitsTest : public QObject {
    Q_OBJECT

    static void addRows(const std::vector<Excess>& cases)
    {
        for (const Excess& excess : cases)
            QTest::newRow(excess.name.c_str()) << excess;
    }

private Q_SLOTS:
    void refusalIsQuickAndNamesTheLimit_data()
    {
        QTest::addColumn<Excess>("excess");
        addRows(excessiveFiles());
        addRows(excessiveAseprites());
        addRows(excessiveLdtkProjects());
        addRows(excessiveSokobanSets());
        addRows(excessiveGames());
        addRows(excessivePlay());
    }

    void refusalIsQuickAndNamesTheLimit()
    {
        QFETCH(const Excess, excess);
        const QTemporaryDir folder;
        const CappedResult result = runCapped(excess.write(folder.filePath("game")));
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, excess.refusal.c_str());
    }

    void overloadedFrameFailsQuicklyAndNamesTheDrawingAndTheLimit_data()
    {
        QTest::addColumn<Excess>("excess");
        addRows(excessivePictures());
    }

    void overloadedFrameFailsQuicklyAndNamesTheDrawingAndTheLimit()
    {
        QFETCH(const Excess, excess);
        const QTemporaryDir folder;
        const CappedResult result = runCapped(excess.write(folder.filePath("game")));
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, "The drawing “D”: ");
        VERIFY_CONTAINS(result.output, excess.refusal.c_str());
        QVERIFY(!QFile::exists(folder.filePath("game.png")));
    }

    void heavySvgIsDrawnOrRefusedQuickly_data()
    {
        QTest::addColumn<Excess>("excess");
        addRows(excessiveSvgs());
    }

    void heavySvgIsDrawnOrRefusedQuickly()
    {
        QFETCH(const Excess, excess);
        const QTemporaryDir folder;
        const CappedResult result = runCapped(excess.write(folder.filePath("game")));
        if (result.status == 0 && excess.refusal.empty()) {
            QCOMPARE(QImage(folder.filePath("game.png")).size(), QSize(640, 480));
            return;
        }
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, "The image “I”: ");
        VERIFY_CONTAINS(result.output, excess.refusal.empty() ? "more than the limit of" : excess.refusal.c_str());
    }

    void sheetWithSomethingLeftOutIsNotWritten()
    {
        const QTemporaryDir folder;
        writeGame(folder.filePath("game"), R""("drawings": [{"name": "D", "storyboards": [{"name": "B", "duration": 1}],
            "parts": [{"name": "P", "kind": "rectangle", "stroke": "#ffffff", "strokeWidth": 0.1, "dashes": "0.01"}]}])"");
        const CappedResult result =
            runCapped({"sheet", folder.filePath("game"), "--drawing", "D", "-o", folder.filePath("a.png")});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, "The drawing “D”: The stroke of “P” is drawn solid");
        QVERIFY(!QFile::exists(folder.filePath("a.png")));
    }

    void frameDoesNotCatchUpOnVerySlowTicks()
    {
        const auto ticksInAQuarterSecond = [](int sprites) {
            const Play play(gameFromJson(searchingCrowd(sprites)));
            Session session = must(Session::begin(play.program, {}));
            session.advance(0.25, [] { return Input(); });
            return session.world().ticks;
        };
        QCOMPARE(ticksInAQuarterSecond(100), 15);
        QCOMPARE(ticksInAQuarterSecond(5000), 1);
    }

    void zipOfAClassGives200GamesAndSaysThatThereAreMore()
    {
        FileTree files;
        for (int pupil = 0; pupil < 300; ++pupil)
            files[fmt::format("{}/game.json", pupil)] = std::make_shared<const std::string>(R"({"format": 2})");
        const QTemporaryDir folder;
        must(writeFile(folder.filePath("class.zip"), must(zipFiles(files))));
        std::vector<Result<Game>> games;
        forEachGameIn(must(listSubmissions(folder.path())).submissions.at(0),
                      [&](const Submission&, const Result<Game>& game) {
                          games.push_back(game);
                          return true;
                      });
        QCOMPARE(games.size(), 201U);
        QVERIFY(games[199].has_value());
        VERIFY_CONTAINS(errorOf(games.back()), "more than 200 games");
    }

    void pupilsFolderIsSearched4DeepAndFor5000Files()
    {
        const QTemporaryDir folder;
        const auto touch = [&](const QString& name) {
            QDir().mkpath(QFileInfo(folder.filePath(name)).path());
            QVERIFY(QFile(folder.filePath(name)).open(QIODevice::WriteOnly));
        };
        touch("ada/2/3/4/near.brickloop");
        touch("bo/2/3/4/5/far.brickloop");
        for (int file = 0; file <= 5000; ++file)
            touch(QString("cy/%1").arg(file));
        const FolderListing listing = must(listSubmissions(folder.path()));
        QCOMPARE(namesOf(listing.submissions), Names{"near.brickloop"});
        QCOMPARE(listing.skipped, (Names{"bo", "cy (too many files to search)"}));
    }

    void gameThatWouldNotOpenAgainIsNotSaved()
    {
        Part nest;
        for (int depth = 0; depth < 50; ++depth)
            nest = {.children = {nest}};
        Game game;
        game.drawings.emplace_back(Drawing{.parts = {nest}});
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("game"), folder.filePath("game.brickloop")}) {
            must(saveGame({}, path));
            VERIFY_CONTAINS(errorOf(saveGame(game, path)), "more than 100 deep");
            QVERIFY(must(loadGame(path)) == Game());
        }
    }
};

BRICKLOOP_SUITE(LimitsTest)

} // namespace brickloop

#include "LimitsTest.moc"
