#include "gamecore/storage/GameStore.h"
#include "tests/autopilot/SearchFixture.h"

namespace brickloop {

class EstimateTest : public QObject {
    Q_OBJECT

    static constexpr int plays = 16;

    /// Four pits of that width, the first from column 6.
    static Game pitsOf(int width)
    {
        const QByteArray ground = "######" + (QByteArray(width, '.') + "#####").repeated(4);
        const QByteArray air(ground.size(), '.');
        return platformLevels({{air, air, air, air, air, ".H" + air.mid(4) + "G.", ground}});
    }

    /// One row of bricks, and a ball that keeps its speed.
    static Game ballOf(int speed)
    {
        Game game = must(loadGame(examplePath("breakout")));
        game.levels.resize(1);
        for (Layer& layer : game.levels[0].edit().layers) {
            decltype(layer.placements) kept;
            for (const Placement& placement : layer.placements)
                if (!placement.type.ends_with(" brick") || placement.type == "Red brick")
                    kept.append(placement);
            layer.placements = kept;
        }
        game.types[indexByName(game.types, "Ball")].edit().rules[0].actions[0].arguments["value"] =
            std::to_string(speed);
        return game;
    }

    static Difficulty estimateOf(const Game& game, int threads = 1)
    {
        Effort effort = effortOf(5'000'000);
        effort.threads = threads;
        const LevelTest test = searchLevel(game, effort);
        return test.win ? estimateDifficulty(*Play(game).program, *test.win, effort, plays) : Difficulty();
    }

    static void verifyOrder(const std::vector<Game>& ladder)
    {
        std::vector<int> wins;
        Names shown;
        for (const Game& game : ladder) {
            const Difficulty estimate = estimateOf(game);
            QCOMPARE(estimate.plays, plays);
            wins.push_back(estimate.wins);
            shown.push_back(std::to_string(estimate.wins));
        }
        QVERIFY2(std::ranges::is_sorted(wins, std::greater()) && wins.front() >= wins.back() + plays / 4,
                 join(shown, ", ").c_str());
    }

private Q_SLOTS:
    void widerGapsAreHarder() { verifyOrder({pitsOf(1), pitsOf(4), pitsOf(6)}); }
    void fasterBallsAreHarder() { verifyOrder({ballOf(200), ballOf(550), ballOf(1000)}); }

    void aWalkIsAlwaysWonInAboutItsTime()
    {
        // 23 tiles at 7.5 a second, and half a second of cheering.
        const Difficulty estimate = estimateOf(pitsOf(0));
        QCOMPARE(estimate.wins, plays);
        QVERIFY(estimate.failures.empty());
        QVERIFY2(estimate.usualSeconds > 3 && estimate.usualSeconds < 10,
                 std::to_string(estimate.usualSeconds.value_or(0)).c_str());
    }

    /// The level's way leads over a pushed crate and hanging ladders, away from the goal and back.
    void aPlayerWhoKnowsTheWayDoesNotGetLost()
    {
        const Game game = must(loadGame(examplePath("platformer")));
        const LevelTest test = searchLevel(game, effortOf(3'000'000), 1);
        QVERIFY(test.win);
        QVERIFY(estimateDifficulty(*Play(game).program, *test.win, effortOf(3'000'000), 4).wins >= 3);
    }

    void fallingBlocksAreStackedWellEnoughToWin()
    {
        const Game game = must(loadGame(examplePath("blocks")));
        const LevelTest test = searchLevel(game, effortOf(3'000'000));
        QVERIFY(test.win);
        QVERIFY(estimateDifficulty(*Play(game).program, *test.win, effortOf(9'000'000), 6).wins > 0);
    }

    void failuresLieAtThePitsWhateverTheThreads()
    {
        const Difficulty estimate = estimateOf(pitsOf(6));
        QVERIFY(!estimate.failures.empty());
        for (const Vec2 place : estimate.failures)
            QVERIFY2(place.x > 5 * 16 && place.x < 46 * 16, std::to_string(place.x).c_str());
        QVERIFY(estimateOf(pitsOf(6), 3) == estimate);
    }
};

BRICKLOOP_SUITE(EstimateTest)

} // namespace brickloop

#include "EstimateTest.moc"
