#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

Game playableGame(const std::string& members)
{
    Game game = gameFromJson(members);
    if (game.levels.empty())
        game.levels.emplace_back(Level{.name = "Arena", .layers = {{"Sprites"}}});
    return game;
}

std::vector<Rule> rulesFromJson(const std::string& rules)
{
    return gameFromJson(R"("rules": [)" + rules + "]").rules;
}

std::string counting(const std::string& variable, const std::string& trigger)
{
    return R""({"when": {)"" + trigger + R""(}, "do": [{"kind": "add", "variable": ")"" + variable +
           R""(", "value": "1"}]})"";
}

void put(Game& game, Placement placement)
{
    Level& level = game.levels.front().edit();
    placement.id = level.unusedPlacementId();
    level.layers.front().placements.append(std::move(placement));
}

std::string withText(std::string json, const std::string& text)
{
    return json.replace(json.find('$'), 1, text);
}

} // namespace brickloop
