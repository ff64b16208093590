#include "gamecore/storage/AssetFiles.h"

#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/SaveLimits.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace brickloop {

class AssetFilesTest : public QObject {
    Q_OBJECT

    static Image art(const std::string& name, const std::string& content)
    {
        return {name, AssetFile::fromContent("art", "png", content)};
    }

    static Names contentsIn(const QString& folder)
    {
        Names contents;
        for (const QFileInfo& file : QDir(folder + "/assets").entryInfoList(QDir::Files))
            contents.push_back(must(readFile(file.filePath())));
        std::ranges::sort(contents);
        return contents;
    }

private Q_SLOTS:
    void retouchedArtAndItsOriginalAreBothKept()
    {
        const QTemporaryDir folder;
        const Image original = art("Again", "Original");
        must(saveGame({.images = {art("Art", "Original")}}, folder.path()));
        must(writeFile(folder.filePath(original.file.path.c_str()), "Retouched"));
        Game game = must(loadGame(folder.path()));
        game.images.push_back(original);
        for (const QString& path : {folder.path(), folder.filePath("copy"), folder.filePath("one.brickloop")}) {
            must(saveGame(game, path));
            const Game reopened = must(loadGame(path));
            QCOMPARE(*reopened.images[0].file.bytes, "Retouched");
            QCOMPARE(*reopened.images[1].file.bytes, "Original");
        }
    }

    void savingComparesAnAssetOnDiskRatherThanTrustingItsName()
    {
        const QTemporaryDir folder;
        const Game game{.images = {art("Art", "Whole")}};
        must(saveGame(game, folder.path()));
        must(writeFile(folder.filePath(game.images[0].file.path.c_str()), "Damaged"));
        must(saveGame(game, folder.path()));
        QCOMPARE(*must(loadGame(folder.path())).images[0].file.bytes, "Whole");
    }

    void droppedFilesGoAndForeignOnesStay()
    {
        const QTemporaryDir folder;
        Game game{.images = {art("A", "Kept"), art("B", "Dropped"), art("C", "To retouch")}};
        must(saveGame(game, folder.path()));
        must(writeFile(folder.filePath(game.images[2].file.path.c_str()), "Retouched"));
        must(writeFile(folder.filePath("assets/layers.xcf"), "Foreign"));
        must(writeFile(folder.filePath("assets/other-0123456789abcdef.png"), "Lookalike"));
        game = must(loadGame(folder.path()));
        const FileTree seen = assetsOf(game);
        game.images.resize(1);
        must(saveGame(game, folder.path()));
        QCOMPARE(contentsIn(folder.path()), (Names{"Foreign", "Kept", "Lookalike", "Retouched"}));
        must(saveFolder(game, folder.path(), seen));
        QCOMPARE(contentsIn(folder.path()), (Names{"Foreign", "Kept", "Lookalike"}));
    }

    void savingKeepsARenamedAssetAndACopyOfOne()
    {
        for (const char* prefix : {"gold-", "Copy of "}) {
            for (const bool isRenamed : {false, true}) {
                const QTemporaryDir folder;
                const Game game{.images = {art("A", "Only")}};
                must(saveGame(game, folder.path()));
                const QString file = folder.filePath(game.images[0].file.path.c_str());
                const QString other = folder.filePath(QString("assets/") + prefix + QFileInfo(file).fileName());
                QVERIFY(isRenamed ? QFile::rename(file, other) : QFile::copy(file, other));
                must(saveGame(must(loadGame(folder.path())), folder.path()));
                QVERIFY(QFile::exists(other));
            }
        }
    }

    void anAssetRemovedFromTheJsonByHandIsDeletedByTheNextSave()
    {
        const QTemporaryDir folder;
        must(saveGame({.images = {art("A", "Dropped")}}, folder.path()));
        must(writeFile(folder.filePath("game.json"), R"({"format": 2})"));
        must(saveGame(must(loadGame(folder.path())), folder.path()));
        QCOMPARE(contentsIn(folder.path()), Names());
    }

    void anArchiveKeepsForeignFilesAmongItsAssets()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.brickloop");
        FileTree files = must(unzip(must(packGame({.images = {art("A", "Dropped")}}))));
        files["assets/CREDITS.txt"] = std::make_shared<const std::string>("Me");
        must(writeFile(path, must(zipFiles(files))));
        must(saveGame({}, path));
        files = must(unzip(must(readFile(path))));
        QCOMPARE(files.size(), 2);
        QVERIFY(files.contains("assets/CREDITS.txt"));
    }

    void aGameThatWouldNotOpenSaysWhatToRemove()
    {
        Game game;
        QVERIFY(!checkSaveLimits(game));
        game.drawings.emplace_back(Drawing{.name = "Small", .parts = std::vector<Part>(3)});
        for (int copy = 0; copy < 4; ++copy)
            game.drawings.emplace_back(Drawing{.name = "Crowd", .parts = std::vector<Part>(limits::parts / 4, Part())});
        VERIFY_CONTAINS(checkSaveLimits(game).value_or(Diagnostic()).message.c_str(),
                        "the limit is 200000. Remove 3. Drawing “Crowd” has most");

        game.drawings = {Drawing{.name = "Late", .storyboards = {{.name = "Long", .cues = {{.time = 4000}}}}}};
        VERIFY_CONTAINS(checkSaveLimits(game).value_or(Diagnostic()).message.c_str(), "cues[0].time");
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf(saveGame(game, folder.path())), "would not open again");
    }
};

BRICKLOOP_SUITE(AssetFilesTest)

} // namespace brickloop

#include "AssetFilesTest.moc"
