#pragma once

#include "editor/cli/Command.h"
#include "gamecore/sim/Program.h"
#include "gamecore/sim/World.h"

namespace brickloop {

/// --level, --seed, --replay, --input and --set.
QList<QCommandLineOption> playOptions();

/// The start and the input that those options ask for.
Result<Replay> replayFromOptions(const Invocation& call, const Game& game);
/// Plays `replayFromOptions` for as many ticks as `ticksOption` gives. Without that option, a replay or an input file
/// plays to its end. `watch` sees the World at the start and after each tick.
Result<World> playFromOptions(const Invocation& call, const Program& program, const QString& ticksOption,
                              int defaultTicks, const std::function<void(const World&)>& watch = {});

} // namespace brickloop
