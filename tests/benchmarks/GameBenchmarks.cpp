#include "gamecore/compile/Compile.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/format/GameJson.h"
#include "tests/benchmarks/MeasuredGame.h"
#include "tests/support/Play.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace brickloop {

namespace {

void timeLoading(benchmark::State& state)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(measuredGame());
}

void timeCompiling(benchmark::State& state)
{
    const Game game = measuredGame();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(must(compileShared(game)));
}

void timeStepping(benchmark::State& state)
{
    Play play(measuredGame());
    std::size_t contacts = 0;
    while (state.KeepRunning()) {
        step(*play.program, play.world, {});
        contacts += play.world.contacts.size();
    }
    if (play.world.isOver())
        qFatal("The game stopped early. %s", play.world.fault.c_str());
    state.counters["contacts"] = static_cast<double>(contacts) / measuredTicks;
    state.counters["world_KB"] = static_cast<double>(play.world.bytes()) / 1000;
}

/// Plays half a minute several times. Each tick counts at its quickest, which leaves out the machine's interruptions.
void timeSlowestTick(benchmark::State& state)
{
    const Game game = measuredGame();
    std::vector<double> milliseconds(1800, std::numeric_limits<double>::infinity());
    while (state.KeepRunning()) {
        Play play(game);
        for (double& least : milliseconds) {
            const auto start = std::chrono::steady_clock::now();
            step(*play.program, play.world, {});
            const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
            least = std::min(least, taken.count());
        }
        if (play.world.isOver())
            qFatal("The game stopped early. %s", play.world.fault.c_str());
    }
    state.counters["slowest_ms"] = std::ranges::max(milliseconds);
}

void timeDrawing(benchmark::State& state)
{
    const Play play(measuredGame());
    Artist artist;
    state.counters["items"] = static_cast<double>(artist.drawWorld(*play.program, play.world).items.size());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(artist.drawWorld(*play.program, play.world));
}

/// Makes the JSON text, and does not write it to disk.
void timeSaving(benchmark::State& state)
{
    const Game game = measuredGame();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(writeGameJson(game));
}

BENCHMARK(timeLoading)->Name("loadGame")->Unit(benchmark::kMillisecond);
BENCHMARK(timeCompiling)->Name("compileGame")->Unit(benchmark::kMillisecond);
BENCHMARK(timeStepping)->Name("stepGame")->Unit(benchmark::kMillisecond)->Iterations(measuredTicks);
BENCHMARK(timeSlowestTick)->Name("slowestTick")->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK(timeDrawing)->Name("drawGame")->Unit(benchmark::kMillisecond);
BENCHMARK(timeSaving)->Name("saveGame")->Unit(benchmark::kMillisecond);

} // namespace

} // namespace brickloop
