#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/gamecore/RuleGame.h"

#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>

namespace brickloop {

class StorageTest : public QObject {
    Q_OBJECT

    static Game withImage(QColor color = Qt::red)
    {
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(color);
        Game game = ruleGame("");
        game.images.push_back({"Dot", AssetFile::fromContent("dot", "png", encodePng(image))});
        return game;
    }

    static QString assetPath(const QString& folder, const Game& game)
    {
        return folder + '/' + QString::fromStdString(game.images[0].file.path);
    }

    /// Saves while writes past a size fail, as on a disk that fills up.
    static Result<> saveWithRoomFor(rlim_t bytes, const Game& game, const QString& path)
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{bytes, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        Result<> result = saveGame(game, path);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::ignore = std::signal(SIGXFSZ, handler);
        return result;
    }

private Q_SLOTS:
    void folderAndFileKeepTheGameAndItsAssets()
    {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("ein Spiel é"), folder.filePath("game.brickloop")}) {
            must(saveGame(withImage(), path));
            const std::string first = must(readFile(mainFileOf(path)));
            const Game loaded = must(loadGame(path));
            QVERIFY(loaded == withImage() && *loaded.images[0].file.bytes == *withImage().images[0].file.bytes);
            must(saveGame(loaded, path));
            QVERIFY(must(readFile(mainFileOf(path))) == first);
        }
    }

    void failedSaveLeavesTheOldGameWhole()
    {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("game"), folder.filePath("game.brickloop")}) {
            must(saveGame(withImage(), path));
            // Room for nothing, and for the new image but not the rest.
            for (const rlim_t room : {0, 400}) {
                const QString error = errorOf(saveWithRoomFor(room, withImage(Qt::blue), path));
                VERIFY_CONTAINS(error, path);
                VERIFY_CONTAINS(error, "too large");
                QVERIFY(must(loadProgram(path))->game == withImage());
            }
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"game.brickloop"});
    }

    void savingNeverOverwritesAnAssetThatWasChangedOutside()
    {
        const QTemporaryDir folder;
        must(saveGame(withImage(), folder.path()));
        must(writeFile(assetPath(folder.path(), withImage()), "Repainted"));
        must(saveGame(withImage(), folder.path()));
        QCOMPARE(must(readFile(assetPath(folder.path(), withImage()))), "Repainted");
    }

    void missingOrDamagedGameNamesTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf(loadGame(folder.filePath("gone"))), folder.filePath("gone: No such file"));
        VERIFY_CONTAINS(errorOf(loadGame(folder.path())), folder.filePath("game.json: No such file"));
        must(writeFile(folder.filePath("game.json"), "{"));
        VERIFY_CONTAINS(errorOf(loadGame(folder.path())), folder.filePath("game.json: line 1: This is not valid JSON"));
        VERIFY_CONTAINS(errorOf(saveGame(Game(), folder.filePath("no/parent"))),
                        "no/parent: The folder cannot be made");

        const QString file = folder.filePath("game.brickloop");
        const std::string whole = must(packGame(withImage()));
        std::string flipped = whole;
        flipped[whole.find("game.json") + 40] ^= 1;
        const std::string stranger = must(zipFiles({{"readme", std::make_shared<const std::string>("Hello")}}));
        for (const auto& [content, cause] : {std::pair(whole.substr(0, whole.size() / 2), "damaged"),
                                             {flipped, "damaged"},
                                             {"Plain text", "not a Brickloop game"},
                                             {"", "not a Brickloop game"},
                                             {stranger, "no game.json"}}) {
            must(writeFile(file, content));
            VERIFY_CONTAINS(errorOf(loadGame(file)), file);
            VERIFY_CONTAINS(errorOf(loadGame(file)), cause);
        }
    }

    void missingOrDamagedAssetOpensButDoesNotPlay()
    {
        const QTemporaryDir folder;
        const Game game = withImage();
        must(saveGame(game, folder.path()));
        must(writeFile(assetPath(folder.path(), game), "Not a picture"));
        VERIFY_CONTAINS(errorOf(loadProgram(folder.path())), game.images[0].file.path.c_str());
        QVERIFY(QFile::remove(assetPath(folder.path(), game)));
        VERIFY_CONTAINS(errorOf(loadProgram(folder.path())), (game.images[0].file.path + "” is missing").c_str());
        QCOMPARE(must(loadGame(folder.path())).images[0].file.path, game.images[0].file.path);
    }

    void linkOutOfTheGameIsNotFollowed()
    {
        const QTemporaryDir folder;
        const QString asset = assetPath(folder.filePath("game"), withImage());
        must(saveGame(withImage(), folder.filePath("game")));
        QVERIFY(QFile::rename(asset, folder.filePath("outside.png")) &&
                QFile::link(folder.filePath("outside.png"), asset));
        QVERIFY(!must(loadGame(folder.filePath("game"))).images[0].file.bytes);
    }

    void madeSoundsAreAudibleAndSurviveAsWav()
    {
        for (const RecipePreset& preset : recipePresets()) {
            const Samples made = must(samplesOf({.recipe = preset.recipe}));
            const float peak = std::ranges::max(made.values);
            QVERIFY2(peak > 0.05F && peak <= 1, preset.name.c_str());
            const Samples read = must(decodeSound(encodeWav(made)));
            COMPARE_NEAR(read.seconds(), preset.recipe.seconds(), 1e-3);
            COMPARE_NEAR(std::ranges::max(read.values), peak, 1e-3);
        }
        QVERIFY(!decodeSound("RIFF, but no sound"));
    }
};

BRICKLOOP_SUITE(StorageTest)

} // namespace brickloop

#include "StorageTest.moc"
