#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace brickloop {

class CommandsTest : public QObject {
    Q_OBJECT

    CommandOutput call(const QString& line) const { return runBrickloopIn(m_folder->path(), line); }
    QString path(const QString& name) const { return m_folder->filePath(name); }

    void editGame(const std::function<void(Game&)>& edit) const
    {
        Game game = must(loadGame(path("game")));
        edit(game);
        must(saveGame(game, path("game")));
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    /// A dot that drifts right. Each press of fire passes a level, and the second level is the last.
    void init()
    {
        m_folder.emplace();
        must(saveGame(
            gameFromJson(R""("title": "Dots", "viewWidth": 200, "viewHeight": 100, "variables": {"ticks": 0, "luck": 0},
        "inputs": [{"name": "fire"}], "sounds": [{"name": "Beep", "recipe": {"attack": 0, "sustain": 0.1, "decay": 0.4}}],
        "drawings": [{"name": "Dot", "width": 20, "height": 10,
          "parts": [{"name": "Face", "kind": "rectangle", "width": 20, "height": 10, "fill": "#ff0000"}],
          "storyboards": [{"name": "Slide", "tracks": [{"part": "Face", "property": "x", "keys": [{"time": 0.5, "value": 40}]}]}]}],
        "types": [{"name": "Dot", "drawing": "Dot", "tags": ["small"]}],
        "rules": [{"when": {"kind": "tick"}, "do": [{"kind": "add", "variable": "ticks"},
                                                    {"kind": "set", "variable": "luck", "value": "random(0, 1)"}]},
                  {"when": {"kind": "pressed", "input": "fire"}, "do": [{"kind": "next-level"}]}],
        "levels": [{"name": "One", "width": 300, "height": 120,
                    "layers": [{"placements": [{"id": 1, "type": "Dot", "x": 50, "y": 50, "speed": 60}]}]},
                   {"name": "Two", "layers": [{"placements": [{"id": 1, "type": "Dot"}, {"id": 2, "type": "Dot"}]}]}],
        "replays": [{"name": "win", "outcome": "won", "level": 1, "seed": 1,
                     "runs": [{"ticks": 1, "held": ["fire"]}, {"ticks": 8}, {"ticks": 1, "held": ["fire"]}]}])""),
            path("game")));
    }

    void wrongUsageExitsWithTwo()
    {
        for (const char* line : {"",
                                 "dance",
                                 "info",
                                 "info @game @game",
                                 "info @game --colour",
                                 "new @fresh --template chess",
                                 "import --into @game",
                                 "import @a.png",
                                 "run @game --ticks many",
                                 "run @game --ticks -1",
                                 "run @game --level 0",
                                 "run @game --set ticks",
                                 "run @game --replay win --input @a.json",
                                 "run @game --trace Dot --json",
                                 "render @game",
                                 "render @game -o @a.png --layout --tick 1",
                                 "render @game -o @a.png --time 1",
                                 "render @game -o @a.png --drawing Dot --area 1,2,3",
                                 "render @game -o @a.png --scale 0",
                                 "render @game -o @a.jpg",
                                 "export @game",
                                 "export @game -o @a --as vinyl",
                                 "sheet @game -o @a.png",
                                 "explode @game",
                                 "explode @game --type Dot --preset nuke",
                                 "format",
                                 "rules",
                                 "reference @game @game"}) {
            const CommandOutput reply = call(line);
            QVERIFY2(reply.status == 2 && reply.out.isEmpty() && !reply.err.isEmpty(), line);
        }
        QCOMPARE(QDir(path("")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"game"});
    }

    void refusalExitsWithOneAndSaysWhy()
    {
        must(writeFile(path("bad.png"), "Not a picture"));
        const std::string before = must(readFile(path("game/game.json")));
        const std::vector<std::pair<QString, QString>> cases{
            {"info @gone", "gone: No such file"},
            {"check @bad.png", "bad.png: This is not a Brickloop game"},
            {"format @gone", "gone: No such file"},
            {"new @game", "already"},
            {"import @gone.png --into @game", "gone.png"},
            {"import @bad.png --into @game", "bad.png"},
            {"run @game --level 3", "no level 3"},
            {"run @game --replay lose", "The game has win"},
            {"run @game --input @gone.json", "gone.json: No such file"},
            {"run @game --trace Dott", "Did you mean “Dot”?"},
            {"run @game --trace Dot --level 3", "no level 3"},
            {"run @game --set tick=1", "Did you mean “ticks”?"},
            {"render @game -o @a.png --drawing Dott", "Did you mean “Dot”?"},
            {"render @game -o @a.png --drawing Dot --storyboard Spin", "It has: Slide"},
            {"render @game -o @a.png --layout --level 3", "no level 3"},
            {"render @game -o @a.png --scale 1000", "too large"},
            {"render @game -o @gone/a.png", "gone/a.png"},
            {"export @game -o @a --level 3", "no level 3"},
            {"export @game -o @bad.png", "exists already"},
            {"sheet @game --drawing Dot -o @bad.png", "exists already"},
            {"explode @game --type Dto", "no sprite type “Dto”"}};
        for (const auto& [line, cause] : cases) {
            const CommandOutput reply = call(line);
            QVERIFY2(reply.status == 1 && reply.out.isEmpty(), qPrintable(line));
            VERIFY_CONTAINS(reply.err, cause);
        }
        QVERIFY(must(readFile(path("game/game.json"))) == before);
        QCOMPARE(must(readFile(path("bad.png"))), "Not a picture");
    }

    void helpAndVersionExitWithZero()
    {
        for (const auto& [line, part] :
             {std::pair("--help", "OUT.gif  Makes"), {"run --help", "--replay"}, {"--version", BRICKLOOP_VERSION}}) {
            QCOMPARE(call(line).status, 0);
            VERIFY_CONTAINS(call(line).out, part);
        }
    }

    void newMakesAPlayableGameFromEachTemplate()
    {
        for (const QString& name : QStringList{"blank"} + exampleNames()) {
            QCOMPARE(call(QString("new @made/%1 --template %1").arg(name)).status, 0);
            QCOMPARE(call("check @made/" + name).status, 0);
            QCOMPARE(call("run --json --ticks 30 @made/" + name).json()["ticks"], 30);
        }
    }

    void importNamesThingsAfterTheirFiles()
    {
        QImage image(12, 8, QImage::Format_ARGB32);
        image.fill(Qt::green);
        QVERIFY(image.save(path("leaf.png")));
        must(writeFile(path("hum.wav"), encodeWav({8000, 1, std::vector<float>(2000, 0.5F)})));
        QCOMPARE(call("import @leaf.png @hum.wav --into @fresh").status, 0);
        const QJsonDocument info = call("info @fresh --json").json();
        QCOMPARE(info["drawings"][0]["name"], "leaf");
        QCOMPARE(info["drawings"][0]["width"], 12);
        QCOMPARE(info["sounds"][0]["name"], "hum");
        QCOMPARE(info["sounds"][0]["seconds"], 0.25);
        QCOMPARE(call("check @fresh").status, 0);
    }

    void infoListsWhatTheGameHolds()
    {
        const QJsonDocument info = call("info @game --json").json();
        QCOMPARE(info["levels"][1]["name"], "Two");
        QCOMPARE(info["levels"][1]["sprites"]["Dot"], 2);
        QCOMPARE(info["types"][0]["tags"][0], "small");
        QCOMPARE(info["drawings"][0]["height"], 10);
        QCOMPARE(info["drawings"][0]["storyboards"][0]["seconds"], 0.5);
        QCOMPARE(info["sounds"][0]["seconds"], 0.5);
        VERIFY_CONTAINS(call("info @game/game.json").out, "Level 2 “Two”: Dot 2");
    }

    void checkFailsForAnUnwinnableOrBrokenGame()
    {
        QCOMPARE(call("check @game").status, 0);
        editGame([](Game& game) { game.rules[1].condition = "level = 1"; });
        QCOMPARE(call("check @game").status, 1);
        VERIFY_CONTAINS(call("check @game").err, "“win” was recorded as won, and now ends as playing");
        editGame([](Game& game) { game.rules[1].condition = "levle = 1"; });
        QCOMPARE(call("check @game").status, 1);
        VERIFY_CONTAINS(call("check @game").err, "Game, rule 2, if: ");
    }

    void runFollowsItsOptions()
    {
        const QJsonDocument run = call("run @game --level 2 --ticks 25 --set ticks=100 --json").json();
        QCOMPARE(run["ticks"], 25);
        QCOMPARE(run["outcome"], "playing");
        QCOMPARE(run["variables"]["ticks"], 125);
        QCOMPARE(run["sprites"]["Dot"], 2);
        QCOMPARE(call("run @game --seed 5").out, call("run @game --seed 5").out);
        QVERIFY(call("run @game --seed 5 --json").json()["hash"] != call("run @game --seed 6 --json").json()["hash"]);
        QCOMPARE(call("run @game --replay win --json").json()["outcome"], "won");
        QCOMPARE(call("run @game --replay win --ticks 5 --json").json()["outcome"], "playing");
    }

    void runPlaysAnInputFileToItsEnd()
    {
        must(writeFile(path("in.json"),
                       "\xef\xbb\xbf[{\"ticks\": 700},\r\n{\"ticks\": 2, \"held\": [\"fire\"]}, {\"ticks\": 3}]"));
        const auto ending = [&](const QString& options) {
            const QJsonDocument json = call("run @game --json --input @in.json " + options).json();
            return std::tuple(json["ticks"].toInt(), json["level"].toInt(), json["outcome"].toString());
        };
        QCOMPARE(ending(""), std::tuple(705, 2, QString("playing")));
        QCOMPARE(ending("--ticks 700"), std::tuple(700, 1, QString("playing")));
        QCOMPARE(ending("--ticks 800"), std::tuple(800, 2, QString("playing")));
        QCOMPARE(ending("--level 2"), std::tuple(701, 2, QString("won")));
        QVERIFY(call("run @game --input @in.json --seed 2").out != call("run @game --input @in.json").out);
        must(writeFile(path("in.json"), "[]"));
        QCOMPARE(ending(""), std::tuple(0, 1, QString("playing")));
    }

    void badInputFileIsRefusedWithItsPlace()
    {
        const std::vector<std::pair<std::string, QString>> cases{
            {"", "in.json: line 1"},
            {R"({"ticks": 1})", R"(Expected a list of runs, such as [{"ticks")"},
            {R"([{"ticks": 1}, {"ticks": 0}])", "[1].ticks: Expected a whole number"},
            {R"([{"ticks": 1, "hold": []}])", "Did you mean “held”?"},
            {R"([{"ticks": 1, "held": "fire"}])", "[0].held: Expected a list"},
            {R"([{"ticks": 1, "held": ["jump"]}])", "[0].held: There is no input “jump”. The game has fire."},
            {R"([{"ticks": 864000}, {"ticks": 1}])", "at most 864000 ticks"}};
        for (const auto& [text, cause] : cases) {
            must(writeFile(path("in.json"), text));
            const CommandOutput reply = call("run @game --input @in.json --trace Dot");
            QVERIFY2(reply.status == 1 && reply.out.isEmpty(), text.c_str());
            VERIFY_CONTAINS(reply.err, cause);
        }
    }

    void traceFollowsTheOldestSpriteWhileThereIsOne()
    {
        editGame([](Game& game) {
            Layer& layer = game.levels[0].edit().layers[0];
            layer.placements.append({.id = 2, .type = "Dot"});
            game.levels[1].edit().layers[0].placements = {};
        });
        must(writeFile(path("in.json"), R"([{"ticks": 2}, {"ticks": 5, "held": ["fire"]}])"));
        QCOMPARE(call("run @game --input @in.json --trace Dot").out, "tick,x,y,vx,vy\n1,51,50,60,0\n2,52,50,60,0\n");
        QCOMPARE(call("run @game --trace Dot").out.count('\n'), 601);
    }

    void runThatFaultsNamesTheTickAndTheRule()
    {
        editGame([](Game& game) { game.rules[0].condition = "1 / (7 - ticks) > 0"; });
        QCOMPARE(call("run @game").status, 1);
        VERIFY_CONTAINS(call("run @game").err, "tick 8. Game, rule 1: Division by zero.");
    }

    void renderShowsAViewALayoutOrADrawing()
    {
        const auto render = [&](const QString& options) {
            return call("render @game -o @out.png " + options).status == 0 ? QImage(path("out.png")) : QImage();
        };
        QCOMPARE(render("").size(), QSize(200, 100));
        QCOMPARE(render("--tick 60").pixelColor(110, 50), Qt::red);
        QCOMPARE(render("--layout --scale 2").size(), QSize(600, 240));
        QCOMPARE(render("--layout").pixelColor(50, 50), Qt::red);
        QCOMPARE(render("--drawing Dot").size(), QSize(20, 10));
        const QImage slid = render("--drawing Dot --storyboard Slide --time 0.25 --area 0,-10,60,20");
        QCOMPARE(slid.pixelColor(10, 10), Qt::red);
        QCOMPARE(slid.pixelColor(9, 10).alpha(), 0);
    }

    void exportedFileNeedsNoSourceFolder()
    {
        const QString original = call("run @game --replay win").out;
        QCOMPARE(call("export @game -o @whole.brickloop").status, 0);
        VERIFY_CONTAINS(call("export @game -o @part.brickloop --as file --level 2").out, "Left out the replay “win”");
        QCOMPARE(call("export @game -o @whole.brickloop --force").status, 0);
        QVERIFY(QDir(path("game")).removeRecursively());
        QCOMPARE(call("run @whole.brickloop --replay win").out, original);
        QCOMPARE(namesOf(must(loadGame(path("part.brickloop"))).levels), Names{"Two"});
        QCOMPARE(call("check @part.brickloop").status, 0);
    }

    void sheetDescribesEachFrame()
    {
        QCOMPARE(call("sheet @game --drawing Dot --framesPerSecond 8 -o @slide.png").status, 0);
        const QJsonDocument described = QJsonDocument::fromJson(must(readFile(path("slide.json"))).c_str());
        const QImage sheet(path("slide.png"));
        QCOMPARE(described["meta"]["size"]["w"], sheet.width());
        QCOMPARE(described["frames"].toArray().size(), 4);
        for (int index = 0; index < 4; ++index) {
            const QJsonValue cell = described["frames"][index]["frame"];
            const QPoint center(cell["x"].toInt() + cell["w"].toInt() / 2, cell["y"].toInt() + cell["h"].toInt() / 2);
            QCOMPARE(sheet.pixelColor(center + QPoint(10 * index + 8, 0)), Qt::red);
            QCOMPARE(sheet.pixelColor(center + QPoint(10 * index - 12, 0)).alpha(), 0);
            QCOMPARE(described["frames"][index]["duration"], 125);
        }
    }

    void explodeTiesAnExplosionToTheType()
    {
        QCOMPARE(call("explode @game --type Dot --preset sparks --pieces 5").status, 0);
        QCOMPARE(must(loadProgram(path("game")))->game.types[0]->explosion, "Dot explosion");
    }

    void formatRestoresTheStudiosLayout()
    {
        const std::string tidy = must(readFile(path("game/game.json")));
        must(writeFile(path("game/game.json"),
                       QJsonDocument::fromJson(tidy.c_str()).toJson(QJsonDocument::Compact).toStdString()));
        QCOMPARE(call("format @game").status, 0);
        QVERIFY(must(readFile(path("game/game.json"))) == tidy);
    }

    void rulesAndReferenceShowWhatIsNestedAndCustom()
    {
        editGame([](Game& game) {
            const Block branch{"if", {{"condition", "size > 1"}}, {{"win"}}, {{"repeat", {}, {{"lose"}}}}};
            game.customActions.emplace_back(
                CustomAction{"Judge", "Ends it.", false, {{.name = "size", .help = "Large | small"}}, {branch}});
            game.types[0].edit().behaviours = {{"follow-pointer"}};
            game.types[0].edit().rules = {{.trigger = {"clicked"},
                                           .condition = "ticks > 9",
                                           .actions = {{customKind("Judge"), {{"size", "2"}}}},
                                           .note = "The end"}};
        });
        QCOMPARE(call("rules @game").out, "The whole game\n"
                                          "  When a tick passes:\n"
                                          "    add 1 to ticks\n"
                                          "    set luck to random(0, 1)\n"
                                          "  When fire is pressed:\n"
                                          "    go to the next level\n"
                                          "\n"
                                          "Sprite type “Dot”\n"
                                          "  Follows the pointer\n"
                                          "  Note: The end\n"
                                          "  When Dot is clicked if ticks > 9:\n"
                                          "    Judge with size 2\n"
                                          "\n"
                                          "Custom action “Judge”, with size\n"
                                          "  if size > 1:\n"
                                          "    win the game\n"
                                          "  otherwise:\n"
                                          "    repeat 3 times, counting turn:\n"
                                          "      lose the game\n");
        const QString reference = call("reference @game").out;
        VERIFY_CONTAINS(reference, "### Judge\n\n`custom:Judge`. Ends it.");
        VERIFY_CONTAINS(reference, "| `size` | expression |  | Large \\| small |");
    }

    void referenceInTheDocsIsCurrent()
    {
        QVERIFY2(call("reference").out.toStdString() == must(readFile(sourcePath("docs/reference.md"))),
                 "Run: build/bin/brickloop reference > docs/reference.md");
    }
};

BRICKLOOP_SUITE(CommandsTest)

} // namespace brickloop

#include "CommandsTest.moc"
