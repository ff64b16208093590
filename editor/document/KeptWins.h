#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/sim/Program.h"

namespace brickloop {

/// What a win of the autopilot covers.
enum class WinScope { Level, WholeGame };

/// The win with the outcome that it has in this program. Nothing if it does not win there.
std::optional<Replay> confirmedWin(const Program& program, Replay win, WinScope scope);

/// Stores a win in place of the autopilot's earlier one of the same levels, and returns its name. No other replay is
/// changed. A win of the whole game is called "win" if that name is free.
std::string keepWin(Game& game, Replay win, WinScope scope);

} // namespace brickloop
