#include "tests/gamecore/ChaseGame.h"

namespace brickloop {

Game chaseGame(const Names& map, const std::string& behaviours, const std::string& rules)
{
    Game game = tileGame(map);
    const Game more = gameFromJson(withText(withText(R""("types": [
        {"name": "Chaser", "shape": {"kind": "box", "width": 10, "height": 10}, "behaviours": [$], "rules": [$]},
        {"name": "Wall", "shape": {"kind": "box", "width": 16, "height": 16}}])"",
                                                     behaviours),
                                            rules));
    game.types.insert(game.types.end(), more.types.begin(), more.types.end());
    game.levels[0].edit().gridWidth = game.levels[0].edit().gridHeight = 16;
    putByLetter(game, map, {{'C', "Chaser"}, {'W', "Wall"}});
    return game;
}

std::string measuring(const std::string& expression)
{
    return withText(R""({"when": {"kind": "created"}, "do": [{"kind": "set", "variable": "a", "value": "$"}]})"",
                    expression);
}

std::vector<Cell> cellsPassed(Play& play, int ticks)
{
    std::vector<Cell> cells;
    for (int tick = 0; tick < ticks; ++tick, play.run(1))
        if (const Cell cell = Lattice{{}, {16, 16}}.cellAt(play.first("Chaser")->position);
            cells.empty() || cells.back() != cell)
            cells.push_back(cell);
    return cells;
}

int ticksToReach(Play& play, Vec2 place, int most)
{
    int ticks = 0;
    for (; ticks <= most && (play.first("Chaser")->position - place).length() > 0.01; ++ticks)
        play.run(1);
    return ticks;
}

Names anyWalledMap(int columns, int rows, double solidShare)
{
    Random random(static_cast<std::uint64_t>(anyInteger(0, 1'000'000)));
    Names map(rows, std::string(columns, ' '));
    for (std::string& row : map)
        for (char& cell : row)
            cell = random.fraction() < solidShare ? '#' : ' ';
    return map;
}

} // namespace brickloop
