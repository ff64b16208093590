#include "gamecore/sim/Players.h"

#include "gamecore/model/Buttons.h"

namespace brickloop {

namespace {

std::uint32_t buttonsFor(const Context& context, int sprite, int input)
{
    const Game& game = context.program.game;
    if (sprite >= 0)
        return Input::bitOf(buttonOf(game, input, context.world.sprites[sprite].player));
    return game.players == 1 ? Input::bitOf(input) : forEveryPlayer(game, Input::bitOf(input));
}

} // namespace

bool holdsInput(const Context& context, const Input& given, int sprite, int input)
{
    return (given.held & buttonsFor(context, sprite, input)) != 0;
}

bool pressesInput(const Tick& tick, int sprite, int input)
{
    return (tick.world.input.held & ~tick.previousInput.held & buttonsFor(tick.context(), sprite, input)) != 0;
}

void raiseButton(Tick& tick, Signal::Kind kind, int button)
{
    const Game& game = tick.program.game;
    tick.raise({.kind = kind, .detail = inputOfButton(game, button), .player = playerOfButton(game, button)});
}

double strengthOfInput(const Context& context, int input)
{
    const Stick stick = context.world.input.sticks.at(context.world.sprites[context.self].player - 1);
    int tilt = 0;
    if (input >= 0 && stick != Stick()) {
        for (const auto& [key, along] : std::initializer_list<std::pair<const char*, int>>{
                 {"Pad Left", -stick.x}, {"Pad Right", stick.x}, {"Pad Up", -stick.y}, {"Pad Down", stick.y}})
            if (along > tilt && contains(context.program.game.inputs[input].keys, key))
                tilt = along;
    }
    if (tilt > 0)
        return static_cast<double>(tilt) / Stick::full;
    return holdsInput(context, context.world.input, context.self, input) ? 1 : 0;
}

} // namespace brickloop
