#pragma once

#include "tests/support/Play.h"

#include <functional>

namespace brickloop {

/// Chooses the next tick's input. A pointer is in whole pixels of the view.
using Bot = std::function<Input(const Play&)>;

/// By the name of the game's folder. Each play takes its own copy, so a bot may keep state.
std::map<std::string, Bot>& bots();

/// Lets the bot play until the game is over, or for at most `ticks`.
Replay recordPlay(Play& play, Bot bot, const Start& start, int ticks);

} // namespace brickloop

/// Registers a default-constructible bot for a game.
#define BRICKLOOP_BOT(game, Class) const bool isAdded##Class = bots().emplace(game, Class()).second;
