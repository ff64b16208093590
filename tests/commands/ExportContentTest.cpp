#include "editor/document/ItemEdits.h"
#include "editor/export/Export.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace brickloop {

class ExportContentTest : public QObject {
    Q_OBJECT

    /// Each type shows a drawing and an image of its own name.
    static Game game()
    {
        Game game = gameFromJson(R""(
        "sounds": [{"name": "Roar", "recipe": {}}, {"name": "Tune", "recipe": {}}, {"name": "Ouch", "recipe": {}},
                   {"name": "Unheard", "recipe": {}}],
        "types": [{"name": "Hero", "drawing": "Hero", "shape": {"kind": "box"},
                   "rules": [{"when": {"kind": "collision", "with": "#boss"}, "do": [{"kind": "play-sound", "sound": "Ouch"}]},
                             {"when": {"kind": "tick"}, "if": "nearest(\"#boss\").rage > 0",
                              "do": [{"kind": "play-storyboard", "target": {"every": "#boss"}, "storyboard": "Laugh"}]}]},
                  {"name": "Boss", "drawing": "Boss", "tags": ["boss"], "variables": {"rage": 1},
                   "rules": [{"when": {"kind": "created"}, "do": [{"kind": "spawn", "type": "Minion"}]}]},
                  {"name": "Minion", "drawing": "Minion"}, {"name": "Spare", "drawing": "Spare"}],
        "rules": [{"for": "#boss", "when": {"kind": "created"}, "do": [{"kind": "play-sound", "sound": "Roar"}]}],
        "levels": [{"layers": [{"placements": [{"id": 1, "type": "Hero"}]}]},
                   {"music": "Tune", "layers": [{"placements": [{"id": 1, "type": "Hero"}, {"id": 2, "type": "Boss"}]}]}])"");
        for (const std::string name : {"Hero", "Boss", "Minion", "Spare", "Leftover", "Loose"}) {
            QImage picture(4, 4 + static_cast<int>(game.images.size()), QImage::Format_RGB32);
            picture.fill(Qt::red);
            game.images.push_back({name, AssetFile::fromContent(name, "png", encodePng(picture))});
            if (name != "Loose")
                game.drawings.emplace_back(
                    Drawing{.name = name, .parts = {{.name = "A", .kind = Part::Kind::Image, .image = name}}});
        }
        game.drawings[1].edit().storyboards = {{"Laugh"}};
        return game;
    }

    static Game exported(const Game& whole, const std::vector<int>& levels)
    {
        Names notes;
        return must(gameForExport(whole, levels, notes));
    }

private Q_SLOTS:
    void unusedImagesAndSoundsAreLeftOut()
    {
        const Game result = exported(game(), {});
        QCOMPARE(namesOf(result.types), (Names{"Hero", "Boss", "Minion", "Spare"}));
        QCOMPARE(namesOf(result.images), (Names{"Hero", "Boss", "Minion", "Spare"}));
        QCOMPARE(namesOf(result.sounds), (Names{"Roar", "Tune", "Ouch"}));
    }

    void aLevelLeftOutTakesWhatOnlyItUsed()
    {
        const Game result = exported(game(), {0});
        QCOMPARE(namesOf(result.images), (Names{"Hero", "Spare"}));
        QCOMPARE(namesOf(result.sounds), Names());
        QVERIFY(!result.type("Minion"));
        // The hero's rule still names its tag.
        QCOMPARE(result.type("Boss")->drawing, "");
        QVERIFY(result.drawing("Boss")->parts.empty());
    }

    void typesThatARuleMayPickAtRandomStay()
    {
        Game whole = game();
        whole.types[0].edit().rules = {
            {.trigger = {"created"}, .actions = {{"change-to-random-type", {{"among", "#boss"}}}}}};
        QVERIFY(*exported(whole, {0}).type("Boss") == *whole.type("Boss"));
    }

    void aPhotoLosesItsGpsMetadata()
    {
        const std::string photo = must(readFile(sourcePath("tests/import/pictures/gps.jpg")));
        QVERIFY(photo.find("Exif") != std::string::npos);
        Game whole = game();
        whole.images[0].file = AssetFile::fromContent("photo", "jpg", photo);
        const std::string result = *exported(whole, {}).images[0].file.bytes;
        QCOMPARE(result.find("Exif"), std::string::npos);
        QCOMPARE(must(decodeImage(result)), must(decodeImage(photo)));
    }

    void everyLevelOfEveryExamplePlaysAloneAsInTheWhole()
    {
        for (const QString& name : exampleNames()) {
            Game whole = must(loadGame(examplePath(name)));
            whole.replays.clear();
            for (int level = 0; level < std::ssize(whole.levels); ++level) {
                Game alone = whole;
                alone.levels = {whole.levels[level]};
                Play expected(alone);
                Play pruned(exported(whole, {level}));
                QCOMPARE(pruned.run(300, pruned.holding({"fire"})), expected.run(300, expected.holding({"fire"})));
                QCOMPARE(pruned.world.variables, expected.world.variables);
                QVERIFY(std::ranges::equal(pruned.world.sprites, expected.world.sprites, {}, &Sprite::position,
                                           &Sprite::position));
            }
        }
    }

    void deletingATypeTakesTheArtThatOnlyItUsed()
    {
        Game edited = game();
        edited.types[3].edit().drawing = "Hero";
        removeItems(edited, RefKind::Type, {"Minion", "Spare"});
        QCOMPARE(namesOf(edited.drawings), (Names{"Hero", "Boss", "Spare", "Leftover"}));
        QCOMPARE(namesOf(edited.images), (Names{"Hero", "Boss", "Spare", "Leftover", "Loose"}));
    }

    void theExtensionChoosesTheForm()
    {
        const QTemporaryDir folder;
        must(saveGame(game(), folder.filePath("game")));
        const CommandOutput page = runBrickloopIn(folder.path(), "export @game -o @game.HTML");
        if (checkRuntime(ExportForm::Web))
            QVERIFY(page.status == 0 && must(readFile(folder.filePath("game.HTML"))).starts_with("<!"));
        else
            VERIFY_CONTAINS(page.err, "no web runtime");
        for (const auto& [form, name] : {std::pair("file", "a.html"), {"app", "a.htm"}, {"web", "a.brickloop"}}) {
            QCOMPARE(runBrickloopIn(folder.path(), QString("export @game --as %1 -o @%2").arg(form, name)).status, 2);
            QVERIFY(!QFile::exists(folder.filePath(name)));
        }
    }

    void anImportPastALimitIsRefused()
    {
        const QTemporaryDir folder;
        Game full = game();
        while (std::ssize(full.sounds) < limits::namesOfAKind)
            full.sounds.push_back({.name = std::to_string(full.sounds.size()), .recipe = Recipe()});
        must(saveGame(full, folder.filePath("game")));
        must(writeFile(folder.filePath("one.wav"), encodeWav({8000, 1, std::vector(80, 0.5F)})));
        const CommandOutput refused = runBrickloopIn(folder.path(), "import @one.wav --into @game");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "1001 sounds; the limit is 1000. Remove 1.");
        QVERIFY(must(loadGame(folder.filePath("game"))) == full);
    }
};

BRICKLOOP_SUITE(ExportContentTest)

} // namespace brickloop

#include "ExportContentTest.moc"
