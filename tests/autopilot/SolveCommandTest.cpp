#include "editor/cli/Command.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/autopilot/SearchFixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace brickloop {

class SolveCommandTest : public QObject {
    Q_OBJECT

    struct Reply {
        int status = 0;
        QString out;
        QString err;

        QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
        QJsonValue level(int index) const { return json()["levels"][index]; }
    };

    /// The game follows the first word.
    Reply call(const QString& line) const
    {
        QStringList arguments = QProcess::splitCommand("brickloop " + line);
        arguments.insert(2, gameFolder());
        Reply reply;
        QTextStream out(&reply.out);
        QTextStream err(&reply.err);
        reply.status = runCommandLine(arguments, out, err);
        return reply;
    }

    /// Plays the runs of a level or a fault.
    Reply runOf(const QJsonValue& answer, int level) const
    {
        const QString path = m_folder->filePath("runs.json");
        must(writeFile(path, QJsonDocument(answer["runs"].toArray()).toJson().toStdString()));
        return call(QString(R"(run --json --level %1 --seed=%2 --input "%3")")
                        .arg(level)
                        .arg(answer["seed"].toInt())
                        .arg(path));
    }

    QString gameFolder() const { return m_folder->filePath("game"); }
    Game stored() const { return must(loadGame(gameFolder())); }
    std::string storedText() const { return must(readFile(mainFileOf(gameFolder()))); }

    void edit(const std::function<void(Game&)>& change) const
    {
        Game game = stored();
        change(game);
        must(saveGame(game, gameFolder()));
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    /// Level 1 is won by walking right, and level 2 by a click.
    void init()
    {
        m_folder.emplace();
        must(saveGame(gameFromJson(R""("inputs": [{"name": "left"}, {"name": "right"}], "variables": {"a": 0},
        "types": [{"name": "Walker", "shape": {"kind": "circle", "radius": 8},
                   "behaviours": [{"kind": "move-with-keys", "left": "left", "right": "right"}, {"kind": "edges", "policy": "stop"}],
                   "rules": [{"when": {"kind": "collision", "with": "Flag"}, "do": [{"kind": "next-level"}]}]},
                  {"name": "Flag", "shape": {"kind": "circle", "radius": 8}},
                  {"name": "Button", "shape": {"kind": "circle", "radius": 20},
                   "rules": [{"when": {"kind": "clicked"}, "do": [{"kind": "next-level"}]}]}],
        "levels": [{"name": "Walk", "layers": [{"placements": [{"id": 1, "type": "Walker", "x": 50, "y": 50},
                                                               {"id": 2, "type": "Flag", "x": 400, "y": 50}]}]},
                   {"name": "Click", "layers": [{"placements": [{"id": 1, "type": "Button", "x": 200, "y": 300}]}]}])""),
                      gameFolder()));
    }

    void wrongUsageExitsWithTwo()
    {
        for (const char* options :
             {"--level 0", "--seconds 0", "--seconds soon", "--seconds -1", "--work 0", "--work 1.5", "--threads 0",
              "--seed x", "--whole --level 1", "--whole --difficulty", "--force", "--keep --force", "other"})
            QVERIFY2(call(QString("solve ") + options).status == 2, options);
    }

    void aLevelThatIsNotThereIsRefused()
    {
        const Reply reply = call("solve --level 3");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.err, "There is no level 3: the game has 2.");
    }

    void eachLevelGetsALineAndTheGameIsLeftAlone()
    {
        const std::string before = storedText();
        const Reply reply = call("solve --work 100000");
        QCOMPARE(reply.status, 0);
        const QStringList lines = reply.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        VERIFY_CONTAINS(lines[0], "Level 1 “Walk”: won");
        VERIFY_CONTAINS(lines[1], "Level 2 “Click”: won");
        QVERIFY(storedText() == before);
    }

    void theRunsOfAWinAreInputForRun()
    {
        const Reply reply = call("solve --work 100000 --seed 5 --json");
        QCOMPARE(reply.json()["levels"].toArray().size(), 2);
        for (const int level : {1, 2}) {
            const QJsonValue answer = reply.level(level - 1);
            QCOMPARE(answer["level"], level);
            QCOMPARE(answer["verdict"], "won");
            QCOMPARE(answer["seed"], 5);
            const QJsonDocument end = runOf(answer, level).json();
            QCOMPARE(end["ticks"], answer["ticks"]);
            QCOMPARE(end["level"], 2);
            QCOMPARE(end["outcome"], level == 1 ? "playing" : "won");
        }
        const Reply alone = call("solve --work 100000 --seed 5 --json --level 2 --threads 3");
        QCOMPARE(alone.json()["levels"].toArray().size(), 1);
        QCOMPARE(alone.level(0)["runs"], reply.level(1)["runs"]);
    }

    void aLevelThatIsNotWonFailsAndSaysWhatWasMissed()
    {
        edit([](Game& game) {
            auto& placements = game.levels[0].edit().layers[0].placements;
            placements = {};
            placements.append({.id = 1, .type = "Walker", .x = 50, .y = 50});
            placements.append({.id = 2, .type = "Flag", .x = 400, .y = 200});
        });
        const Reply reply = call("solve --work 20000 --keep");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.out, "Never reached: Flag at 400, 200");
        VERIFY_CONTAINS(reply.err, "Levels won: 1 of 2.");
        QCOMPARE(stored().replays.size(), 1U);
        const QJsonValue answer = call("solve --work 20000 --json").level(0);
        QVERIFY(answer["verdict"] != "won" && answer["ticks"] == 0 && answer["runs"] == QJsonArray());
        QCOMPARE(answer["missed"][0]["name"], "Flag");
    }

    void anImpossibleLevelComesWithItsReason()
    {
        must(saveGame(gameOfRules(""), gameFolder()));
        const Reply reply = call("solve --work 20000 --json");
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.level(0)["verdict"], "impossible");
        QVERIFY(!reply.level(0)["reason"].toString().isEmpty());
        VERIFY_CONTAINS(call("solve --work 20000").out, reply.level(0)["reason"].toString());
    }

    void aFaultComesWithTheInputThatCausesIt()
    {
        must(saveGame(
            gameOfRules(
                R"({"when": {"kind": "pressed", "input": "fire"}, "if": "1 / a > 0", "do": [{"kind": "win"}]})"),
            gameFolder()));
        VERIFY_CONTAINS(call("solve --work 20000").out, "Fault at tick ");
        const QJsonValue fault = call("solve --work 20000 --json").level(0)["faults"][0];
        VERIFY_CONTAINS(fault["message"].toString(), "rule 1");
        VERIFY_CONTAINS(runOf(fault, 1).err, "The game stopped at tick");
    }

    void theEstimateIsAddedOnRequest()
    {
        QVERIFY(call("solve --work 100000 --level 1 --json").level(0)["difficulty"].isUndefined());
        const QJsonValue estimate = call("solve --work 500000 --level 1 --json --difficulty").level(0)["difficulty"];
        QVERIFY(estimate["plays"].toInt() >= usualPlays && estimate["failures"].isDouble());
        QVERIFY(estimate["wins"].toInt() > 0 && estimate["usualSeconds"].toDouble() > 1);
        VERIFY_CONTAINS(call("solve --work 500000 --level 1 --difficulty").out, "Estimate: ");
    }

    void keptWinsPassTheCheckAndDoNotPileUp()
    {
        const Reply reply = call("solve --work 100000 --keep --json");
        QCOMPARE(
            call(QString(R"(run --json --replay "%1")").arg(reply.level(1)["replay"].toString())).json()["outcome"],
            "won");
        const std::string once = storedText();
        QCOMPARE(call("solve --work 100000 --keep").status, 0);
        QVERIFY(storedText() == once);

        edit([](Game& game) { std::swap(game.levels[0], game.levels[1]); });
        QCOMPARE(call("check").status, 1);
        QCOMPARE(call("solve --work 100000 --keep --seed 2").status, 0);
        QCOMPARE(stored().replays.size(), 2U);
        QCOMPARE(call("check").status, 0);
    }

    void keepingWinsLeavesTheDesignersReplaysAlone()
    {
        QCOMPARE(call("solve --work 100000 --keep").status, 0);
        edit([](Game& game) {
            game.replays[0].edit().name = "My favourite";
            // Recorded anew under the autopilot's name.
            game.replays[1].edit().runs.push_back({.ticks = 60});
            game.replays.emplace_back(Replay{.name = "win", .runs = {{.ticks = 3}}});
        });
        const Game before = stored();
        for (const char* options : {"--seed 2", "--seed 3", "--whole --seed 2", "--whole --seed 3"})
            QCOMPARE(call(QString("solve --work 100000 --keep ") + options).status, 0);
        Game after = stored();
        QCOMPARE(after.replays.size(), 6U);
        QCOMPARE(call("check").status, 0);
        after.replays.resize(3);
        QVERIFY(after == before);
    }

    void aWholeWinIsKeptAsWinAndReplacedOnlyByForce()
    {
        const QJsonValue answer = call("solve --work 100000 --whole --keep --json").level(0);
        QVERIFY(answer["level"] == 1 && answer["reached"] == 2 && answer["replay"] == "win");
        QCOMPARE(runOf(answer, 1).json()["outcome"], "won");
        QCOMPARE(call("run --replay win --json").json()["outcome"], "won");
        VERIFY_CONTAINS(call("solve --work 100000 --whole --keep --seed 2").out, "Add --force");
        QCOMPARE(must(findReplay(stored(), "win"))->start.seed, 1);
        QCOMPARE(call("solve --work 100000 --whole --keep --seed 2 --force").status, 0);
        QCOMPARE(namesOf(stored().replays), Names{"win"});
        QCOMPARE(stored().replays[0]->start.seed, 2);
    }
};

BRICKLOOP_SUITE(SolveCommandTest)

} // namespace brickloop

#include "SolveCommandTest.moc"
