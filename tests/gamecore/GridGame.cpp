#include "tests/gamecore/GridGame.h"

namespace brickloop {

Game gridGame(const Names& map, const std::string& members, const std::string& rules, const std::string& behaviours)
{
    const std::string grid =
        R""({"kind": "grid", "left": "left", "right": "right", "up": "up", "down": "down")"" + members + "}";
    Game game = tileGame(map, rules, behaviours.empty() ? grid : grid + "," + behaviours);
    for (const char* name : {"left", "right", "up", "down", "undo", "fire"})
        if (indexByName(game.inputs, name) < 0)
            game.inputs.push_back({name});
    game.levels[0].edit().gridWidth = game.levels[0].edit().gridHeight = 16;
    const Shape square{.kind = Shape::Kind::Box, .width = 16, .height = 16};
    game.types[0].edit().shape = square;
    for (const char* name : {"Crate", "Wall", "Goal", "Foe"})
        game.types.emplace_back(SpriteType{.name = name, .shape = square});
    putByLetter(game, map, {{'$', "Crate"}, {'W', "Wall"}, {'.', "Goal"}, {'F', "Foe"}});
    return game;
}

void setBlocks(Game& game, const std::string& type, const std::string& behaviours, const std::string& rules)
{
    const Game donor = tileGame({" "}, rules, behaviours);
    SpriteType& own = game.types[indexByName(game.types, type)].edit();
    own.behaviours = donor.types[0]->behaviours;
    own.rules = donor.types[0]->rules;
}

void press(Play& play, std::string_view keys, int gap)
{
    const Names inputs{"left", "right", "up", "down", "undo", "fire"};
    for (const char key : keys) {
        const Input input = play.holding({inputs.at(std::string_view("lrudzf").find(key))});
        if (play.world.input == input)
            play.run(1);
        play.run(1, input);
        play.run(gap);
    }
}

QString cellsOf(const Play& play, const std::string& selector)
{
    QStringList cells;
    for (const Sprite* sprite : play.sprites(selector))
        cells << QString("%1,%2").arg(sprite->position.x / 16 - 0.5).arg(sprite->position.y / 16 - 0.5);
    return cells.join(' ');
}

Names anyGridMap(std::string_view letters)
{
    Names map(9, std::string(12, ' '));
    for (std::string& row : map)
        for (char& cell : row)
            if (anyInteger(0, 2) == 0)
                cell = anyOf(letters);
    map[anyInteger(0, 8)][anyInteger(0, 11)] = '@';
    return map;
}

} // namespace brickloop
