#pragma once

#include "gamecore/storage/GameStore.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// Every benchmark of stepping plays this many ticks from the start.
constexpr int measuredTicks = 120;

/// The game that BRICKLOOP_BENCH_GAME names, or else Breakout.
inline QString measuredPath()
{
    const QString named = qEnvironmentVariable("BRICKLOOP_BENCH_GAME");
    return named.isEmpty() ? examplePath("breakout") : named;
}

inline Game measuredGame()
{
    return must(loadGame(measuredPath()));
}

} // namespace brickloop
