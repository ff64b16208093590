#include "tests/gamecore/RuleGame.h"

#include "gamecore/compile/Compile.h"

namespace brickloop {

Game ruleGame(const std::string& rules, const std::string& behaviours)
{
    return playableGame(R"("variables": {"a": 0, "b": 0},
    "inputs": [{"name": "left"}, {"name": "right"}, {"name": "up"}, {"name": "down"}, {"name": "fire"}],
    "sounds": [{"name": "Beep", "recipe": {}}],
    "drawings": [{"name": "Plain"}, {"name": "Flash", "parts": [{"name": "Dot", "kind": "ellipse"}],
      "storyboards": [{"name": "Blink", "tracks": [{"part": "Dot", "property": "opacity",
                                                    "keys": [{"time": 0.5, "value": 0}]}]}]}],
    "types": [
      {"name": "Hero", "drawing": "Flash", "shape": {"kind": "box", "width": 20, "height": 20},
       "variables": {"ammo": 7}, "rules": [)" +
                        rules + R"(], "behaviours": [)" + behaviours + R"(]},
      {"name": "Foe", "tags": ["enemy"], "drawing": "Plain", "shape": {"kind": "box", "width": 20, "height": 20},
       "variables": {"hp": 3}},
      {"name": "Shot"}],
    "levels": [
      {"name": "One", "layers": [{"name": "Sprites", "placements": [
        {"id": 1, "type": "Hero", "x": 100, "y": 100}, {"id": 2, "type": "Foe", "x": 200, "y": 100},
        {"id": 3, "type": "Foe", "x": 100, "y": 300, "variables": {"hp": 5}}]}]},
      {"name": "Two", "layers": [{"name": "Sprites"}]}])");
}

std::string atStart(const std::string& actions)
{
    return R"({"when": {"kind": "created"}, "do": [)" + actions + "]}";
}

Game ruleGameWith(const std::string& variables, const std::string& actions)
{
    Game game = ruleGame(atStart(actions));
    game.variables.merge(gameFromJson(R"("variables": {)" + variables + "}").variables);
    return game;
}

QString faultOf(const Game& game, int ticks)
{
    if (const auto program = compileShared(game); !program)
        return QString::fromStdString(program.error());
    Play play(game);
    play.run(ticks);
    return QString::fromStdString(play.world.fault);
}

} // namespace brickloop
