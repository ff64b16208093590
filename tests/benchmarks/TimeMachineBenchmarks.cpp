#include "gamecore/compile/Compile.h"
#include "gamecore/playback/TimeMachine.h"
#include "gamecore/storage/GameStore.h"
#include "tests/bots/Bot.h"
#include "tests/support/Suite.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace brickloop {

namespace {

/// The bot's play of Breakout, with lives to spare, from the first seed that lasts long enough.
TimeMachine breakoutRun(int minutes)
{
    const int ticks = minutes * 60 * ticksPerSecond;
    const Game game = must(loadGame(examplePath("breakout")));
    for (Start start{.overrides = {{"lives", 99}}}; start.seed <= 20; ++start.seed) {
        Play play(game, start);
        const Replay replay = recordPlay(play, bots().at("breakout"), start, ticks);
        if (play.world.ticks == ticks) {
            TimeMachine machine = must(TimeMachine::fromReplay(play.program, replay));
            machine.work();
            return machine;
        }
    }
    qFatal("No play of Breakout lasted %d minutes.", minutes);
}

/// Goal: every seek under 50 ms, and the history under 50 MB.
void seekInTenMinutesOfBreakout(benchmark::State& state)
{
    TimeMachine machine = breakoutRun(10);
    Random random(1);
    std::clock_t slowest = 0;
    while (state.KeepRunning()) {
        const std::clock_t start = std::clock();
        machine.seek(random.below(machine.lastTick()));
        slowest = std::max(slowest, std::clock() - start);
    }
    state.counters["slowest_cpu_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
    state.counters["history_MB"] = static_cast<double>(machine.bytes()) / 1e6;
}

/// Goal: under 100 ms, compiling included. The edit leaves the play as it was, so that the whole minute is played.
void trailOfOneMinuteAfterAnEdit(benchmark::State& state)
{
    TimeMachine machine = breakoutRun(1);
    machine.seek(machine.lastTick() / 2);
    Game game = machine.program().game;
    const int paddle = indexByName(game.types, "Paddle");
    machine.follow(std::ranges::find(machine.world().sprites, paddle, &Sprite::type)->id);
    while (state.KeepRunning()) {
        Variable& points = game.types[0].edit().variables["points"];
        points = points.start.number() + 1;
        must(machine.setProgram(must(compileShared(game))));
        machine.work();
    }
    state.counters["ticks"] = machine.lastTick();
    state.counters["trail_points"] = static_cast<double>(machine.trail().size());
}

BENCHMARK(seekInTenMinutesOfBreakout)->Unit(benchmark::kMillisecond)->Iterations(1000);
BENCHMARK(trailOfOneMinuteAfterAnEdit)->Unit(benchmark::kMillisecond)->Iterations(20);

} // namespace

} // namespace brickloop
