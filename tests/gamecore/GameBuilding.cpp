#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

Game playableGame(const std::string& members)
{
    Game game = gameFromJson(members);
    if (game.levels.empty())
        game.levels.emplace_back(Level{.name = "Arena", .layers = {{"Sprites"}}});
    return game;
}

void put(Game& game, Placement placement)
{
    Level& level = game.levels.front().edit();
    placement.id = level.unusedPlacementId();
    level.layers.front().placements.append(std::move(placement));
}

double anyNumber(double low, double high)
{
    constexpr int steps = 1'000'000;
    return low + (high - low) * anyInteger(0, steps) / steps;
}

int anyInteger(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

std::string withText(std::string json, const std::string& text)
{
    return json.replace(json.find('$'), 1, text);
}

} // namespace brickloop
