#include "tests/support/Play.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/sim/SpriteValues.h"
#include "tests/support/Suite.h"

namespace brickloop {

Game gameFromJson(const std::string& members)
{
    return must(readGameJson(R"({"format": 1, )" + members + "}", [](const std::string&) { return nullptr; }));
}

Play::Play(const Game& game, const Start& start)
    : program(must(compileShared(game))), world(must(startWorld(*program, start)))
{
}

Names Play::run(int ticks, const Input& input)
{
    Names sounds;
    for (int tick = 0; tick < ticks && !world.isOver(); ++tick)
        for (const int sound : step(*program, world, input).sounds)
            sounds.push_back(program->game.sounds[sound].name);
    return sounds;
}

Input Play::holding(const Names& inputs) const
{
    Input input;
    for (const std::string& name : inputs)
        input.hold(indexByName(program->game.inputs, name));
    return input;
}

void Play::tap(const std::string& input, int heldTicks)
{
    run(heldTicks, holding({input}));
    run(1);
}

double Play::variable(const std::string& name) const
{
    return world.variables.at(indexByName(program->gameVariables, name)).number();
}

std::string Play::shown(const std::string& name) const
{
    const int index = indexByName(program->gameVariables, name);
    return show(world.variables.at(index), program->gameVariables.at(index).type);
}

std::vector<const Sprite*> Play::sprites(const std::string& selector) const
{
    std::vector<const Sprite*> found;
    for (const Sprite& sprite : world.sprites)
        if (program->game.types[sprite.type]->matches(selector))
            found.push_back(&sprite);
    return found;
}

const Sprite* Play::first(const std::string& selector) const
{
    const std::vector<const Sprite*> found = sprites(selector);
    return found.empty() ? nullptr : found.front();
}

Datum Play::valueOf(const Sprite& sprite, const std::string& name) const
{
    const int value = spriteValueNumber(*program, name);
    if (value < 0)
        qFatal("There is no sprite variable %s", name.c_str());
    return readSpriteValue({*program, world}, world.indexOf(sprite.id), value);
}

} // namespace brickloop
