#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

// A button is one input of one player: a bit of Input::held. Players count from 1.

inline int buttonCount(const Game& game)
{
    return static_cast<int>(game.inputs.size()) * game.players;
}

/// -1 for no input, or for a player number that is out of range.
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

/// Extends a mask of player 1's buttons to the same inputs of every player.
std::uint32_t forEveryPlayer(const Game& game, std::uint32_t inputs);

/// The name that replays store: "fire" for player 1, and "2:fire" for player 2.
std::string nameOfButton(const Game& game, int button);
Names buttonNames(const Game& game);
/// -1 when there is none.
int buttonNamed(const Game& game, std::string_view name);
/// The length of the "2:" before a button's name, or 0.
std::size_t playerPrefixOf(const Game& game, std::string_view name);

/// By button: the keys and gamepad buttons that hold it.
using Keymap = std::vector<Names>;
Keymap keymapOf(const Game& game);
bool isBound(const Keymap& keymap, const std::string& key);

} // namespace brickloop
