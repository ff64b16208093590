#include "gamecore/storage/Files.h"
#include "tests/gamecore/ChaseGame.h"

#include <numbers>
#include <set>
#include <sstream>

namespace brickloop {

class WayLengthTest : public QObject {
    Q_OBJECT

    static constexpr double noWay = limits::magnitude;

    static double wayIn(const Names& map, const std::string& behaviours = "",
                        const std::string& expression = "wayTo(nearest('Hero'), false)")
    {
        return Play(chaseGame(map, behaviours, measuring(expression))).variable("a");
    }

    /// The length in cells, by a plain search that shares no code with the engine.
    static std::optional<double> dijkstraWay(const Names& map, Cell start, Cell goal, bool diagonals, bool wraps)
    {
        const int columns = static_cast<int>(map[0].size());
        const int rows = static_cast<int>(map.size());
        const auto isOpen = [&](int column, int row) {
            return CellRect{0, 0, columns, rows}.contains({column, row}) && map[row][column] != '#';
        };
        std::set<Cell> done;
        for (std::set<std::pair<double, Cell>> open{{0, start}}; !open.empty();) {
            const auto [length, cell] = open.extract(open.begin()).value();
            if (cell == goal)
                return length;
            if (!done.insert(cell).second)
                continue;
            for (const auto& [across, down] : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const Cell next{cell.column + across, cell.row + down};
                const Cell lapped = wraps ? Cell{(next.column + columns) % columns, (next.row + rows) % rows} : next;
                if (isOpen(lapped.column, lapped.row))
                    open.emplace(length + 1, lapped);
                if (diagonals && isOpen(next.column, next.row) && isOpen(cell.column - down, cell.row + across) &&
                    isOpen(next.column - down, next.row + across))
                    open.emplace(length + std::numbers::sqrt2, Cell{next.column - down, next.row + across});
            }
        }
        return std::nullopt;
    }

private Q_SLOTS:
    void waysAreAsShortAsDijkstrasAlgorithmFinds()
    {
        QVERIFY(rc::check([] {
            Names map = anyWalledMap(anyInteger(2, 45), anyInteger(1, 36), anyNumber(0, 0.4));
            const auto anyCell = [&] {
                const int column = anyInteger(0, static_cast<int>(map[0].size()) - 1);
                return Cell{column, anyInteger(0, static_cast<int>(map.size()) - 1)};
            };
            const Cell start = anyCell();
            const Cell goal = anyCell();
            map[goal.row][goal.column] = ' ';
            map[start.row][start.column] = 'C';
            const bool diagonals = anyInteger(0, 1) == 1;
            const bool wraps = anyInteger(0, 1) == 1;
            const std::optional<double> cells = dijkstraWay(map, start, goal, diagonals, wraps);
            std::string behaviours = R""({"kind": "blocked", "by": "Wall"})"";
            behaviours += wraps ? R""(, {"kind": "edges"})"" : "";
            if (map.size() < 12)
                for (std::string& row : map)
                    std::ranges::replace(row, '#', 'W');
            const double found = wayIn(
                map, behaviours, fmt::format("wayToPlace({}, {}, {})", middleOf(goal).x, middleOf(goal).y, diagonals));
            RC_ASSERT(std::abs(found - (cells ? *cells * 16 : noWay)) < 1e-4);
        }));
    }

    void wallsAreWhatStopsTheType()
    {
        const Names map{"C b~W @", "  b~W  ", "       "};
        const std::string passesBricks = R""({"kind": "pass-tiles", "only": "#brick"})"";
        QCOMPARE(wayIn(map), 10 * 16.0);
        QCOMPARE(wayIn(map, passesBricks), 6 * 16.0);
        QCOMPARE(wayIn(map, passesBricks + R""(, {"kind": "blocked", "by": "#water"})""), 10 * 16.0);
        QCOMPARE(wayIn(map, passesBricks + R""(, {"kind": "bounce", "off": "Wall"})""), 10 * 16.0);
    }

    void theTargetIsNoWallAndAMissingOrSealedOneHasNoWay()
    {
        QCOMPARE(wayIn({"C  @"}, R""({"kind": "blocked", "by": "Hero"})""), 3 * 16.0);
        QCOMPARE(wayIn({"C   "}), noWay);
        QCOMPARE(wayIn({"C # @"}), noWay);
    }

    void aPlaceInAWallCountsAsTheNearestOpenOne() { QCOMPARE(wayIn({"C  ####"}, "", "wayToPlace(72, 8)"), 2 * 16.0); }

    void aWayChangesWithinTheTickThatChangesItsWalls()
    {
        const std::string rule = R""({"when": {"kind": "tick"}, "do": [
            {"kind": "set", "variable": "a", "value": "wayTo(nearest('Hero'), false)"}, $,
            {"kind": "set", "variable": "b", "value": "wayTo(nearest('Hero'), false)"}]})"";
        for (const auto& [row, change] :
             {std::pair("C#@", R""({"kind": "break-tile", "x": 24, "y": 8})""),
              std::pair("CW@", R""({"kind": "destroy", "target": {"every": "Wall"}})""),
              std::pair("CW@", R""({"kind": "move-to", "x": 24, "y": 24, "target": {"every": "Wall"}})"")}) {
            Play play(chaseGame({row, "   "}, R""({"kind": "blocked", "by": "Wall"})"", withText(rule, change)));
            play.run(1);
            QCOMPARE(play.variable("a"), 4 * 16.0);
            QCOMPARE(play.variable("b"), 2 * 16.0);
        }
    }

    void aShortWayCostsLittleInAVastLevel()
    {
        Game game = chaseGame({"C#@", "   "}, "", measuring("wayTo(nearest('Hero'), false)"));
        game.levels[0].edit().width = game.levels[0].edit().height = 2000 * 16;
        Events events;
        const World world = must(startWorld(*Play(game).program, {}, &events));
        QCOMPARE(world.variables[0].number(), 4 * 16.0);
        QVERIFY(events.steps < 50'000);

        game.levels[0].edit().width = 3000 * 16;
        VERIFY_CONTAINS(Play(game).world.fault.c_str(), "at most 4194304 cells");
    }

    /// Set BRICKLOOP_ALL_WAYS for every scenario, and not only a spread of them.
    void waysOnTheCorpusMapHaveThePublishedLengths()
    {
        const QString path = corpusPath("paths/8room_000.map");
        if (path.isEmpty())
            QSKIP("BRICKLOOP_CORPUS is not set.");
        Names map;
        std::istringstream rows(must(readFile(path)));
        for (std::string row; std::getline(rows, row);) {
            std::ranges::replace_if(row, [](char cell) { return cell != '.'; }, '#');
            map.push_back(row);
        }
        map.erase(map.begin(), map.begin() + 4);
        Game game = chaseGame(map, "", R""({"when": {"kind": "tick"}, "do": [
            {"kind": "set", "variable": "a", "value": "wayTo(nearest('Hero')) / 16"}]})"");
        put(game, {.type = "Chaser"});
        put(game, {.type = "Hero"});
        Play play(game);

        std::istringstream scenarios(must(readFile(path + ".scen")));
        std::string skipped;
        std::getline(scenarios, skipped);
        const int apart = qEnvironmentVariableIsSet("BRICKLOOP_ALL_WAYS") ? 1 : 20;
        int count = 0;
        Cell start;
        Cell goal;
        for (double published = 0; scenarios >> skipped >> skipped >> skipped >> skipped >> start.column >> start.row >>
                                   goal.column >> goal.row >> published;) {
            if (++count % apart != 0)
                continue;
            play.world.sprites[0].jumpTo(middleOf(start));
            play.world.sprites[1].jumpTo(middleOf(goal));
            play.run(1);
            // The file has six digits.
            COMPARE_NEAR(play.variable("a"), published, published * 1e-5);
        }
        QCOMPARE(count, 1940);
    }
};

BRICKLOOP_SUITE(WayLengthTest)

} // namespace brickloop

#include "WayLengthTest.moc"
