#include "tests/autopilot/SearchFixture.h"
#include "tests/support/TextImport.h"

#include <set>

namespace brickloop {

/// A level that cannot be won is never called won, nor one that can be won impossible.
class VerdictTest : public QObject {
    Q_OBJECT

    /// Five by four squares within walls, row after row, with one or two crates.
    struct Board {
        static constexpr int width = 7;

        explicit Board(int seed)
        {
            Random random(seed);
            // A crate in the top row can never leave it, which makes many boards hopeless.
            for (const std::size_t count = 1 + random.below(2); crates.size() < count;)
                crates.insert(width * (1 + random.below(3)) + 2 + random.below(3));
            const auto freeSquare = [&] {
                int square = 0;
                while (squares[square] != ' ' || crates.contains(square))
                    square = random.below(static_cast<int>(squares.size()));
                return square;
            };
            // A wall in the middle row or the one below cuts no square off.
            squares[width * (2 + random.below(2)) + 1 + 4 * random.below(2)] = '#';
            for (std::size_t spot = 0; spot < crates.size(); ++spot)
                squares[freeSquare()] = '.';
            porter = freeSquare();
        }

        QByteArray text() const
        {
            QByteArray rows;
            for (int square = 0; square < std::ssize(squares); ++square) {
                rows += square == porter ? '@' : crates.contains(square) ? '$' : squares[square];
                rows += square % width == width - 1 ? "\n" : "";
            }
            return rows;
        }

        bool canBeWon() const
        {
            std::vector waiting{std::pair(porter, crates)};
            std::set reached{waiting.front()};
            for (std::size_t index = 0; index < waiting.size(); ++index) {
                if (std::ranges::all_of(waiting[index].second, [&](int crate) { return squares[crate] == '.'; }))
                    return true;
                for (const int way : {-1, 1, -width, width}) {
                    auto [place, pushed] = waiting[index];
                    place += way;
                    if (squares[place] == '#' || (pushed.erase(place) > 0 &&
                                                  (squares[place + way] == '#' || !pushed.insert(place + way).second)))
                        continue;
                    if (reached.emplace(place, pushed).second)
                        waiting.emplace_back(place, pushed);
                }
            }
            return false;
        }

        std::string squares = "#######"
                              "#     #"
                              "#     #"
                              "#     #"
                              "#     #"
                              "#######";
        std::set<int> crates;
        int porter = 0;
    };

    static std::string rule(const std::string& trigger, const std::string& condition, const std::string& actions)
    {
        return fmt::format(R"({{"when": {}, "if": "{}", "do": [{}]}})", trigger, condition, actions);
    }

    static std::string onInput(const std::string& kind, const std::string& input)
    {
        return fmt::format(R"({{"kind": "{}", "input": "{}"}})", kind, input);
    }

    static std::string setting(const std::string& variable, const std::string& value)
    {
        return fmt::format(R"({{"kind": "set", "variable": "{}", "value": "{}"}})", variable, value);
    }

    static void addGame(const char* name, const Names& rules, const std::string& types = "")
    {
        QTest::newRow(name) << QByteArray::fromStdString(join(rules, ",")) << QByteArray::fromStdString(types);
    }

    static Game fetchedGame()
    {
        QFETCH(const QByteArray, rules);
        QFETCH(const QByteArray, types);
        return gameOfRules(rules.toStdString(), types.toStdString());
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QByteArray>("types");
    }

    const std::string m_win = R"({"kind": "win"})";
    const std::string m_tick = R"({"kind": "tick"})";
    const std::string m_start = R"({"kind": "level-start"})";
    const std::string m_fire = onInput("pressed", "fire");

private Q_SLOTS:
    void smallPuzzlesGetTheVerdictOfAnExhaustiveSearch()
    {
        std::map<bool, int> counts;
        for (int seed = 1; counts[true] < 8 || counts[false] < 8; ++seed) {
            const Board board(seed);
            const bool canBeWon = board.canBeWon();
            if (++counts[canBeWon] > 8)
                continue;
            const LevelTest test = searchLevel(gameImportedFrom("Random.sok", board.text()), effortOf(1'000'000));
            QVERIFY2(test.verdict == (canBeWon ? Verdict::Won : Verdict::Impossible),
                     (verdictName(test.verdict) + ":\n" + board.text().toStdString()).c_str());
        }
    }

    void aPuzzleWithFewStatesIsShownToBeImpossible()
    {
        const Game game = gameImportedFrom("Stuck.sok", "######\n#.   #\n#@  $#\n######\n");
        COMPARE_VERDICT(searchLevel(game, effortOf(500'000)), "impossible");
    }

    void aGameWithNoRuleThatWinsIsImpossible()
    {
        COMPARE_VERDICT(searchLevel(gameOfRules(rule(m_fire, "true", setting("a", "a + 1"))), effortOf(50'000)),
                        "impossible");
    }

    void platformLevelsBeyondTheHeroAreNotWon()
    {
        const Game game = platformLevels(
            {{"....................", "....................", ".H................G.", "####............####"},
             {"........", "........", "......G.", ".....###", ".....###", ".....###", ".....###", ".....###",
              ".H...###", "########"}});
        for (const int level : {0, 1})
            QVERIFY(searchLevel(game, effortOf(40'000), level).verdict != Verdict::Won);
    }

    void unusualWaysToWinAreFound_data()
    {
        addColumns();
        addGame("at once", {rule(m_start, "true", m_win)});
        addGame("a long wait", {rule(m_tick, "time > 90", m_win)});
        addGame("touching nothing", {rule(m_tick, "time > 5", m_win), rule(m_fire, "true", R"({"kind": "lose"})"),
                                     rule(onInput("pressed", "left"), "true", R"({"kind": "lose"})")});
        addGame("a timer that each press starts anew",
                {rule(m_fire, "true", R"({"kind": "start-timer", "timer": "fuse", "seconds": 20})"),
                 rule(R"({"kind": "timer", "timer": "fuse"})", "true", m_win)});
        addGame("a waiting action",
                {rule(m_fire, "a = 0",
                      setting("a", "1") + R"(, {"kind": "wait", "seconds": 30, "do": [{"kind": "win"}]})")});
        addGame("chance", {rule(m_fire, "random(0, 1) < 0.005", m_win)});
        addGame("holding a key",
                {rule(m_tick, "true", setting("a", "if(held('fire'), a + 1, 0)")), rule(m_tick, "a >= 300", m_win)});
        addGame("letting go", {rule(onInput("released", "up"), "true", m_win)});
        addGame("three keys at once",
                {rule(m_tick, "held('up') and held('left') and held('fire') and not held('down')", m_win)});
        addGame("opposite keys at once", {rule(m_tick, "held('left') and held('right')", m_win)});
        addGame("a click", {},
                R"({"name": "Decoy"}, {"name": "Button", "shape": {"kind": "box", "width": 6, "height": 6},
            "rules": [{"when": {"kind": "clicked"}, "do": [{"kind": "win"}]}]})");
        addGame("dragging", {}, R""({"name": "Coin", "shape": {"kind": "circle", "radius": 10},
            "behaviours": [{"kind": "drag-and-drop"}],
            "rules": [{"when": {"kind": "dropped"}, "if": "touching('Slot')", "do": [{"kind": "win"}]}]},
            {"name": "Slot", "shape": {"kind": "box", "width": 30, "height": 30}})"");
        addGame("a choice", {rule(m_start, "true", R"({"kind": "show-message", "text": "Hello.\n\nWhich door?",
            "choices": "Red\nGreen\nBlue", "do": [{"kind": "if", "condition": "choice = 3",
            "do": [{"kind": "win"}], "else": [{"kind": "lose"}]}]})")});
        addGame("restarting", {rule(m_start, "true", setting("a", "a + 1")),
                               rule(m_fire, "true", R"({"kind": "restart-level"})"), rule(m_tick, "a = 3", m_win)});
        addGame(
            "undoing", {rule(m_fire, "true", R"({"kind": "undo-move"})"), rule(m_tick, "undoneMoves >= 2", m_win)},
            R"({"name": "Walker", "shape": {"kind": "circle"}, "behaviours": [{"kind": "grid", "left": "left", "right": "right"}, {"kind": "edges", "policy": "stop"}]})");
    }

    void unusualWaysToWinAreFound() { COMPARE_VERDICT(searchLevel(fetchedGame(), effortOf(1'000'000)), "won"); }

    void winsThatAreHardToFindAreNotCalledImpossible_data()
    {
        addColumns();
        addGame("an hour's wait", {rule(m_tick, "time > 3600", m_win)});
        addGame("an hour's timer",
                {rule(m_start, "true", R"({"kind": "start-timer", "timer": "fuse", "seconds": 3600})"),
                 rule(R"({"kind": "timer", "timer": "fuse"})", "true", m_win)});
        addGame("once an hour", {rule(R"({"kind": "every", "seconds": 3600})", "true", m_win)});
        addGame(
            "an old sprite", {},
            R"({"name": "Egg", "rules": [{"when": {"kind": "tick"}, "if": "self.age > 3600", "do": [{"kind": "win"}]}]})");
        addGame("a sprite's end", {}, R"({"name": "Egg", "behaviours": [{"kind": "lifetime", "seconds": 3600}],
            "rules": [{"when": {"kind": "destroyed"}, "do": [{"kind": "win"}]}]})");
        addGame("a slow drift", {},
                R"({"name": "Snail", "behaviours": [{"kind": "move", "speed": 0.01, "direction": 0}],
            "rules": [{"when": {"kind": "tick"}, "if": "self.x > 130", "do": [{"kind": "win"}]}]})");
        addGame("a press in one tick", {rule(m_fire, "time > 777 and time < 777.02", m_win)});
        addGame("rare chance", {rule(m_fire, "random(0, 1) < 0.0000001", m_win)});
        addGame("a lucky seed", {rule(m_start, "random(0, 1) < 0.001", m_win)});
        addGame(
            "every key at once",
            {rule(m_tick, "held('up') and held('down') and held('left') and held('right') and held('fire')", m_win)});
        addGame("a press of exactly 37 ticks",
                {rule(m_tick, "not held('fire') and a = 37", m_win),
                 rule(m_tick, "true", setting("a", "if(held('fire'), min(a + 1, 38), 0)"))});
        addGame("one pixel", {rule(m_tick, "pointerX = 417 and pointerY = 233", m_win)});
    }

    void winsThatAreHardToFindAreNotCalledImpossible()
    {
        const LevelTest test = searchLevel(fetchedGame(), effortOf(100'000));
        QVERIFY2(test.verdict != Verdict::Impossible, test.reason.c_str());
    }
};

BRICKLOOP_SUITE(VerdictTest)

} // namespace brickloop

#include "VerdictTest.moc"
