#pragma once

#include "editor/cli/Command.h"
#include "gamecore/sim/Program.h"
#include "gamecore/sim/World.h"

namespace brickloop {

/// --level, --seed, --replay and --set.
QList<QCommandLineOption> playOptions();

/// Plays as those say, for as many ticks as another option says. Without it, a replay plays to its end.
Result<World> playAsAsked(const Invocation& call, const Program& program, const QString& ticksOption, int defaultTicks);

} // namespace brickloop
