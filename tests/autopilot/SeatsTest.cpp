#include "gamecore/autopilot/SearchWorker.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/storage/GameStore.h"
#include "tests/autopilot/SearchFixture.h"

namespace brickloop {

/// Who the autopilot plays as, in a game for several.
class SeatsTest : public QObject {
    Q_OBJECT

    /// A Red of player 1 and a Blue of player 3, which the arrows move.
    static Game gameWonIf(const std::string& condition)
    {
        const std::string moves = R"("behaviours": [{"kind": "move-with-keys", "left": "left", "right": "right"}])";
        Game game = gameOfRules(R"({"when": {"kind": "tick"}, "if": ")" + condition + R"(", "do": [{"kind": "win"}]})",
                                R"({"name": "Red", )" + moves + R"(}, {"name": "Blue", )" + moves + "}");
        game.players = 4;
        game.levels[0].edit().layers[0].placements.editIf([](const Placement& each) { return each.type == "Blue"; },
                                                          [](Placement& blue) { blue.player = 3; });
        return game;
    }

    static std::set<int> playersWhoPress(const Game& game, const Replay& replay)
    {
        std::set<int> players;
        for (const Replay::Run& run : replay.runs)
            for (const std::string& name : run.held)
                players.insert(playerOfButton(game, buttonNamed(game, name)));
        return players;
    }

    static constexpr const char* bothHaveMoved = "count('Red', it.x > 250) + count('Blue', it.x < 150) = 2";

private Q_SLOTS:
    void everyPlayerWithASpritePlaysAndNoOther()
    {
        const Game game = gameWonIf(bothHaveMoved);
        const Replay win = searchLevel(game, effortOf(1'000'000)).win.value();
        QCOMPARE(playersWhoPress(game, win), (std::set{1, 3}));
        QCOMPARE(win.runs.front().joined, 0b100);
    }

    void nobodyJoinsWhenPlayerOneCanWinAlone()
    {
        const Game game = gameWonIf("joined(2) or count('Red', it.x > 250) = 1");
        const Replay win = searchLevel(game, effortOf(1'000'000)).win.value();
        QCOMPARE(playersWhoPress(game, win), std::set{1});
        QCOMPARE(win.runs.front().joined, 0);
    }

    void othersJoinWhereOneCannotWin()
    {
        const Game game = gameWonIf(std::string("joined(3) and ") + bothHaveMoved);
        const Replay win = searchLevel(game, effortOf(2'000'000)).win.value();
        QCOMPARE(win.runs.front().joined, 0b1110);
        const Difficulty difficulty = estimateDifficulty(*Play(game).program, win, effortOf(2'000'000), 4);
        QVERIFY(difficulty.wins > 0);
    }

    void ownPointsAreProgressAndARivalsAreNot()
    {
        const Play play(must(loadGame(examplePath("tanks"))));
        const LevelAnalysis analysis(*play.program, play.world);
        ProgressEvaluator evaluator(analysis);
        const auto afterAHitBy = [&](int player) {
            Game game = play.program->game;
            for (Layer& layer : game.levels[0].edit().layers)
                layer.placements.editIf(
                    [&](const Placement& each) { return each.type == "Tally" && each.player == player; },
                    [](Placement& tally) { tally.variables["hits"] = 1; });
            const World world = Play(game).world;
            return evaluator.measure(world, 0, world.lastId);
        };
        const Evaluation level = afterAHitBy(0);
        QCOMPARE(level.lives, 5);
        QCOMPARE(afterAHitBy(1).lives, 5);
        QVERIFY(afterAHitBy(1).progress > level.progress);
        QCOMPARE(afterAHitBy(2).lives, 4);
        QVERIFY(afterAHitBy(2).progress < level.progress);
    }
};

BRICKLOOP_SUITE(SeatsTest)

} // namespace brickloop

#include "SeatsTest.moc"
