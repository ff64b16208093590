#include "gamecore/storage/GameStore.h"
#include "tests/autopilot/SearchFixture.h"

#include <atomic>

namespace brickloop {

/// What a search promises besides its verdict.
class SearchTest : public QObject {
    Q_OBJECT

    static Game sealedGoal()
    {
        return platformLevels({{"..................", //
                                "..................", //
                                "..........###.####", //
                                "..........#.#.#..#", //
                                "..........#C#.#..#", //
                                ".H..C.....#.#.#.G#", //
                                "##################"}});
    }

    /// The example's first level, with one open brick and one at 300, 130 that has steel around it.
    static Game walledInBrick()
    {
        Game game = must(loadGame(examplePath("breakout")));
        game.levels.resize(1);
        Level& level = game.levels[0].edit();
        auto& bricks = level.layers[indexByName(level.layers, "Bricks")].placements;
        bricks = {};
        bricks.append({.id = 1000, .type = "Blue brick", .x = 500, .y = 250});
        for (int index = 0; index < 9; ++index) {
            const int row = index / 3;
            bricks.append({.id = 1001 + index,
                           .type = index == 4 ? "Red brick" : "Steel brick",
                           .x = 260.0 + 40 * (index % 3),
                           .y = 110.0 + 20 * row});
        }
        return game;
    }

    static QStringList missedIn(const LevelTest& test)
    {
        QStringList missed;
        for (const Coverage::Missed& each : test.coverage.missed)
            missed << QString("%1 at %2").arg(each.name.c_str()).arg(each.bounds.center().x);
        missed.sort();
        return missed;
    }

private Q_SLOTS:
    void theAnswerDoesNotDependOnTheThreads_data()
    {
        QTest::addColumn<int>("level");
        QTest::newRow("breakout") << 0;
        QTest::newRow("platformer") << 0;
        QTest::newRow("crates") << 5;
    }

    void theAnswerDoesNotDependOnTheThreads()
    {
        QFETCH(const int, level);
        const Game game = must(loadGame(examplePath(QTest::currentDataTag())));
        Effort effort = effortOf(60'000);
        effort.seed = 7;
        const LevelTest first = searchLevel(game, effort, level);
        QVERIFY(first.work > 0 && !first.coverage.squares.empty());
        for (effort.threads = 2; effort.threads <= 3; ++effort.threads)
            QVERIFY(searchLevel(game, effort, level) == first);
    }

    void aWalledInBrickIsPointedOut()
    {
        const LevelTest test = searchLevel(walledInBrick(), effortOf(150'000));
        QVERIFY(test.verdict != Verdict::Won);
        QCOMPARE(missedIn(test), {"Red brick at 300"});
        QCOMPARE(test.coverage.missed[0].placement, 1005);
    }

    void aSealedCoinAndGoalArePointedOut()
    {
        const LevelTest test = searchLevel(sealedGoal(), effortOf(60'000));
        QVERIFY(test.verdict != Verdict::Won);
        QCOMPARE(missedIn(test), (QStringList{"Coin at 184", "Goal at 264"}));
        const auto hasBeenAt = [&](Vec2 place) {
            const double size = test.coverage.squareSize;
            return std::ranges::count(test.coverage.squares,
                                      Cell{static_cast<int>(place.x / size), static_cast<int>(place.y / size)}) > 0;
        };
        QVERIFY(hasBeenAt({24, 88}) && hasBeenAt({136, 88}));
        QVERIFY(!hasBeenAt({264, 88}));
    }

    void aFaultComesOnceWithThePlayThatCausesIt()
    {
        const Game game = gameOfRules(R""(
            {"when": {"kind": "pressed", "input": "up"}, "do": [{"kind": "add", "variable": "a"}]},
            {"when": {"kind": "pressed", "input": "fire"}, "do": [{"kind": "set", "variable": "b", "value": "1 / (a - 2)"}]},
            {"when": {"kind": "tick"}, "if": "b > 5", "do": [{"kind": "win"}]})"");
        const LevelTest test = searchLevel(game, effortOf(50'000));
        QVERIFY(test.verdict != Verdict::Won);
        QCOMPARE(test.faults.size(), 1U);
        const PlayFault& fault = test.faults[0];
        QCOMPARE(fault.diagnostic.location.rule, 1);
        const World end = must(playReplay(*Play(game).program, fault.replay));
        QCOMPARE(end.ticks, fault.replay.ticks());
        VERIFY_CONTAINS(end.fault.c_str(), fault.diagnostic.message.c_str());
    }

    void theLimitOnWorkEndsASearch()
    {
        const LevelTest test = searchLevel(walledInBrick(), effortOf(20'000));
        COMPARE_VERDICT(test, "unknown");
        QVERIFY2(test.work >= 20'000 && test.work < 40'000, std::to_string(test.work).c_str());
    }

    void cancellingEndsASearch()
    {
        for (const int threads : {1, 3}) {
            std::atomic<int> asked = 0;
            Effort effort = effortOf(5'000'000);
            effort.threads = threads;
            effort.isCancelled = [&] { return ++asked > 5; };
            const LevelTest test = searchLevel(walledInBrick(), effort);
            COMPARE_VERDICT(test, "unknown");
            QVERIFY2(test.work < 100'000, std::to_string(test.work).c_str());
        }
    }

    void littleMemoryStillWinsAnEasyLevel()
    {
        Effort effort = effortOf(2'000'000);
        effort.bytes = std::size_t{2} << 20U;
        COMPARE_VERDICT(searchLevel(must(loadGame(examplePath("breakout"))), effort), "won");
    }

    void runningOutOfMemoryProvesNothing()
    {
        Effort effort = effortOf(50'000);
        for (const std::size_t bytes : {0, 20'000, 200'000}) {
            effort.bytes = bytes;
            QVERIFY(searchLevel(must(loadGame(examplePath("crates"))), effort, 8).verdict != Verdict::Impossible);
        }
    }

    /// Each key turns a dial of a safe, and the rule that wins does not tell how near the dials are.
    void aHintAtLeastHalvesTheWork()
    {
        Names rules{
            R""({"when": {"kind": "tick"}, "if": "contains([23051731], a + 100 * b + 10000 * c + 1000000 * d)", "do": [{"kind": "win"}]})""};
        for (const auto& [input, dial] : {std::pair("left", 'a'), {"right", 'b'}, {"up", 'c'}, {"down", 'd'}})
            rules.push_back(fmt::format(R""({{"when": {{"kind": "pressed", "input": "{0}"}},
                "do": [{{"kind": "set", "variable": "{1}", "value": "if({1} = 49, 0, {1} + 1)"}}]}})"",
                                        input, dial));
        Game game = gameOfRules(join(rules, ","));
        game.variables["c"] = 0;
        game.variables["d"] = 0;
        Game hinted = game;
        hinted.hint = "-(abs(a - 31) + abs(b - 17) + abs(c - 5) + abs(d - 23))";
        const LevelTest helped = searchLevel(hinted, effortOf(1'000'000));
        COMPARE_VERDICT(helped, "won");
        COMPARE_VERDICT(searchLevel(game, effortOf(2 * helped.work)), "unknown");
    }
};

BRICKLOOP_SUITE(SearchTest)

} // namespace brickloop

#include "SearchTest.moc"
