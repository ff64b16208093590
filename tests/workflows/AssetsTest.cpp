#include "editor/app/ProblemsPanel.h"
#include "editor/assets/ExampleLibrary.h"
#include "gamecore/base/Random.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/AssetFiles.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

namespace brickloop {

class AssetsTest : public QObject {
    Q_OBJECT

    static std::string png(QColor color)
    {
        QImage picture(32, 32, QImage::Format_ARGB32);
        picture.fill(color);
        return encodePng(picture);
    }

    /// As most paint programs save: into the same file, and not by replacing it.
    static void overwrite(const QString& path, const std::string& content)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content.data(), std::ssize(content)) >= 0);
    }

    static void import(Studio& studio, const QString& name, const std::string& content)
    {
        must(writeFile(studio.scratch(name), content));
        const std::size_t types = studio.game().types.size();
        studio.drop({studio.scratch(name)});
        QTRY_VERIFY(studio.game().types.size() > types);
    }

    /// Imports a red face, saves, and returns the path of its asset file.
    static QString saveAFace(Studio& studio)
    {
        import(studio, "face.png", png(Qt::red));
        studio.clickAt({100, 100});
        studio.press(Qt::CTRL | Qt::Key_S);
        return studio.scratch("game/" + toQt(studio.game().images.at(0).file.path));
    }

    static Game exportFile(Studio& studio, const QString& path)
    {
        QFile::remove(path);
        studio.expectQuestion("Game File");
        studio.expectPath(path);
        studio.press(Qt::CTRL | Qt::Key_E);
        return must(loadGame(path));
    }

    static void deleteType(Studio& studio, const std::string& name)
    {
        studio.otherwise = [&](QDialog&) { studio.clickButton("Delete Anyway"); };
        studio.clickItem("Sprite types", toQt(name));
        studio.clickButton("Delete Type");
        studio.otherwise = nullptr;
    }

    static std::set<std::string> contentsIn(const QString& folder)
    {
        std::set<std::string> contents;
        for (const QFileInfo& file : QDir(folder + "/assets").entryInfoList(QDir::Files))
            contents.insert(must(readFile(file.filePath())));
        return contents;
    }

private Q_SLOTS:
    void aDrawingCopiedFromAnExampleBringsNoTypeOrTilesetAndCompiles()
    {
        for (const QString& example : exampleNames()) {
            const Game source = templateGame(example);
            for (const std::string& name : namesOf(source.drawings)) {
                Game game = templateGame("blank");
                copyItemsFrom(game, withPlainDrawing(source, name), RefKind::Drawing, {name});
                QVERIFY2(game.types.size() == 1 && game.tilesets.empty() && compile(game), name.c_str());
            }
        }
        QVERIFY(!withPlainDrawing(templateGame("platformer"), "Door").drawing("Door")->parts.empty());
    }

    void aRetouchedImageShowsAtOnceAndKeepsUnsavedWork()
    {
        Studio studio(templateGame("blank"));
        const QString file = saveAFace(studio);
        const auto shown = [&] { return canvasColorAt(studio, {110, 110}); };
        studio.press(Qt::Key_S);
        overwrite(file, png(Qt::green));
        QTRY_COMPARE(shown(), QColor(Qt::green));
        QVERIFY(!studio.document().isModified());

        studio.clickItem("Levels", "New level");
        studio.fill("author", "Me");
        must(writeFile(file, png(Qt::blue)));
        QTRY_COMPARE(shown(), QColor(Qt::blue));
        QVERIFY(studio.document().isModified());
        QCOMPARE(studio.document().level().author, "Me");

        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.document().level().author, "");
        studio.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(shown(), QColor(Qt::blue));
        QVERIFY(must(readFile(file)) == png(Qt::blue));
    }

    void anExportHasWhatWasPaintedWhileItsDialogWasOpen()
    {
        Studio studio(templateGame("blank"));
        const QString file = saveAFace(studio);
        studio.expectQuestion("Game File");
        studio.expect([&](QDialog&) {
            overwrite(file, png(Qt::green));
            studio.enter(studio.scratch("out.brickloop"));
        });
        studio.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(*must(loadGame(studio.scratch("out.brickloop"))).images.at(0).file.bytes == png(Qt::green));
    }

    void aDamagedImageIsAProblemUntilItIsReplaced()
    {
        Studio studio(templateGame("blank"));
        overwrite(saveAFace(studio), png(Qt::red).substr(0, 50));
        const auto* problems = studio.window().findChild<ProblemsPanel*>();
        QTRY_COMPARE(problems->topLevelItemCount(), 1);
        studio.clickButton("1 problem");
        studio.expectPath(studio.scratch("face.png"));
        studio.clickButton("Locate");
        QTRY_COMPARE(problems->topLevelItemCount(), 0);
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(must(loadProgram(studio.scratch("game")))->game == studio.game());
        QVERIFY(contentsIn(studio.scratch("game")) == std::set{png(Qt::red)});
    }

    void aDeletedTypeLeavesTheFolderAndUndoBringsItBack()
    {
        Studio studio(templateGame("blank"));
        saveAFace(studio);
        deleteType(studio, "face");
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(contentsIn(studio.scratch("game")).empty());
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(*must(loadGame(studio.scratch("game"))).images.at(0).file.bytes == png(Qt::red));
    }

    void deletingALevelOffersToTakeItsImages()
    {
        Studio studio(templateGame("blank"));
        studio.clickButton("Add Level");
        saveAFace(studio);
        for (const auto& [answer, images] : {std::pair("Keep Them", 1), {"Delete Them Too", 0}}) {
            studio.expectQuestion(answer);
            studio.clickButton("Delete Level");
            QCOMPARE(studio.game().levels.size(), 1);
            QCOMPARE(studio.game().images.size(), images);
            studio.press(Qt::CTRL | Qt::Key_Z);
        }
    }

    void anImportKeepsAChangeJustMadeOnDisk()
    {
        Studio studio(templateGame("blank"));
        Game theirs = studio.game();
        theirs.title = "Theirs";
        must(saveGame(theirs, studio.scratch("game")));
        import(studio, "face.png", png(Qt::red));
        QCOMPARE(studio.game().title, "Theirs");
    }

    void aChangedFileUpdatesItsSpriteUnlessItIsImportedAsNew()
    {
        Studio studio(Game{.levels = {Level{.layers = {{"Sprites"}}}}});
        import(studio, "face.png", png(Qt::red));
        must(writeFile(studio.scratch("face.png"), png(Qt::green)));
        studio.drop({studio.scratch("face.png")});
        QTRY_VERIFY(*studio.game().images.at(0).file.bytes == png(Qt::green));
        QCOMPARE(namesOf(studio.game().types), Names{"face"});
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(*studio.game().images.at(0).file.bytes == png(Qt::red));

        studio.expectPath(studio.scratch("face.png"));
        studio.command("Import as New");
        QTRY_COMPARE(namesOf(studio.game().types), (Names{"face", "face 2"}));
        QVERIFY(*studio.game().images.at(0).file.bytes == png(Qt::red));
    }

    void theAerialDialogWarnsBeforeFetching()
    {
        Studio studio;
        QString said;
        studio.expect([&](QDialog& dialog) {
            studio.field("source")->setFocus();
            studio.press(Qt::Key_End);
            said = studio.labels(&dialog);
            dialog.reject();
        });
        studio.command("Import Aerial Map");
        VERIFY_CONTAINS(said, "forbid");
    }

    /// There are few names and colours, so that files often share a name or their content.
    void randomEditsOfAssetsSaveAndExportWhatTheStudioHolds()
    {
        const int seed =
            qEnvironmentVariableIsSet("BRICKLOOP_SEED") ? qEnvironmentVariableIntValue("BRICKLOOP_SEED") : 1;
        Random random(seed);
        const auto below = [&](std::size_t count) {
            return static_cast<std::size_t>(random.between(0, static_cast<double>(count)));
        };
        const auto anyPicture = [&] { return png(QColor(60 * static_cast<int>(below(4)), 0, 0)); };
        Studio studio(templateGame("blank"));
        QString home = studio.scratch("game");
        int imports = 0;
        std::map<QString, std::string> foreign;
        const auto checkSaved = [&] {
            QVERIFY(!studio.document().isModified());
            QVERIFY(must(loadGame(home)) == studio.game());
            for (const auto& [path, content] : foreign)
                QCOMPARE(must(readFile(path)), content);
            const FileTree named = assetsOf(must(loadGame(home)));
            for (const QString& name : QDir(home + "/assets").entryList(QDir::Files)) {
                const std::string path = "assets/" + fromQt(name);
                QVERIFY(named.contains(path) || !isContentAddressed({path, readAssetFile(home, path)}));
            }
        };
        const auto anySavedImage = [&]() -> std::optional<Image> {
            const Game saved = must(loadGame(home));
            return isArchivePath(home) || saved.images.empty()
                       ? std::nullopt
                       : std::optional(saved.images[below(saved.images.size())]);
        };
        const std::vector<std::function<void()>> moves{
            [&] {
                // From another folder each time, since importing the same file again would update its sprite.
                const QString folder = QString::number(++imports);
                QDir().mkpath(studio.scratch(folder));
                import(studio, folder + (below(2) == 0 ? "/a.png" : "/b.png"), anyPicture());
            },
            [&] {
                if (studio.game().types.size() > 2)
                    deleteType(studio, studio.game().types[1 + below(studio.game().types.size() - 1)]->name);
            },
            [&] { studio.press(Qt::CTRL | Qt::Key_Z); },
            [&] { studio.press(Qt::CTRL | Qt::Key_Y); },
            [&] {
                const std::optional<Image> image = anySavedImage();
                if (!image)
                    return;
                const bool isShown = std::ranges::count(studio.game().images, *image) > 0;
                const std::string content = anyPicture();
                overwrite(home + '/' + toQt(image->file.path), content);
                if (isShown)
                    QTRY_VERIFY(std::ranges::any_of(studio.game().images,
                                                    [&](const Image& each) { return *each.file.bytes == content; }));
            },
            [&] {
                if (const std::optional<Image> image = anySavedImage())
                    QFile::remove(home + '/' + toQt(image->file.path));
            },
            [&] {
                const QString path = home + QString("/assets/own-%1.png").arg(foreign.size());
                if (QFile::exists(home + "/assets"))
                    must(writeFile(path, foreign[path] = anyPicture()));
            },
            [&] {
                studio.press(Qt::CTRL | Qt::Key_S);
                checkSaved();
            },
            [&] {
                const QString other = studio.scratch(std::array{"game", "copy", "one.brickloop"}.at(below(3)));
                studio.expectPath(mainFileOf(other) == other || !QFile::exists(other) ? other : mainFileOf(other));
                studio.otherwise = [&](QDialog&) { studio.clickButton("Replace"); };
                studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
                studio.otherwise = nullptr;
                home = other;
                checkSaved();
            },
            [&] {
                const Game exported = exportFile(studio, studio.scratch("out.brickloop"));
                Game withoutRecords = studio.game();
                withoutRecords.imports.clear();
                QVERIFY(exported == withoutRecords);
                QCOMPARE(must(unzip(must(readFile(studio.scratch("out.brickloop"))))).size(),
                         1 + assetsOf(exported).size());
            }};
        for (int step = 0; step < 200 && !QTest::currentTestFailed(); ++step)
            moves[below(moves.size())]();
    }
};

BRICKLOOP_SUITE(AssetsTest)

} // namespace brickloop

#include "AssetsTest.moc"
