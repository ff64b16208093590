#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// A button is one input of one player: a bit of Input::held. Players count from 1.

inline int buttonCount(const Game& game)
{
    return static_cast<int>(game.inputs.size()) * game.players;
}

/// -1 for no input, or for a player that the game has not.
inline int buttonOf(const Game& game, int input, int player)
{
    return input < 0 || player < 1 || player > game.players
               ? -1
               : input + (player - 1) * static_cast<int>(game.inputs.size());
}

inline int inputOfButton(const Game& game, int button)
{
    return button % static_cast<int>(game.inputs.size());
}

inline int playerOfButton(const Game& game, int button)
{
    return button / static_cast<int>(game.inputs.size()) + 1;
}

/// The buttons of all players for some inputs, which are given as those of player 1.
std::uint32_t forEveryPlayer(const Game& game, std::uint32_t inputs);

/// As replays have it: "fire" is that of player 1, and "2:fire" that of player 2.
std::string nameOfButton(const Game& game, int button);
Names buttonNames(const Game& game);
/// -1 when there is none.
int buttonNamed(const Game& game, std::string_view name);
/// How many letters of a button's name stand before that of its input.
std::size_t playerPrefixOf(const Game& game, std::string_view name);

/// By button: the keys and gamepad buttons that hold it.
using Keymap = std::vector<Names>;
Keymap keymapOf(const Game& game);

} // namespace brickloop
