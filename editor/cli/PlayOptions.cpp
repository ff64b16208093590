#include "editor/cli/PlayOptions.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Overrides.h"
#include "gamecore/playback/Replaying.h"

#include <limits>

namespace brickloop {

QList<QCommandLineOption> playOptions()
{
    return {{"level", "The level to start on, from 1.", "N"},
            {"seed", "Decides the random numbers.", "N"},
            {"replay", "Takes the start and the input from a stored replay.", "NAME"},
            {"set", "Sets a game variable at the start; may be repeated.", "VAR=VALUE"}};
}

Result<World> playAsAsked(const Invocation& call, const Program& program, const QString& ticksOption, int defaultTicks)
{
    Result<Shared<Replay>> found =
        call.has("replay") ? findReplay(program.game, fromQt(call.text("replay"))) : Replay();
    if (!found)
        return failure(found.error());
    Replay& replay = found->edit();
    replay.start.level = call.integer("level", replay.start.level + 1, 1) - 1;
    replay.start.seed = call.integer("seed", replay.start.seed, std::numeric_limits<int>::min());
    for (const QString& setting : call.parser.values("set"))
        if (const Result<> added = addOverride(replay.start.overrides, fromQt(setting)); !added)
            throw UsageError(added.error());

    const int ticks = call.integer(ticksOption, call.has("replay") ? static_cast<int>(replay.ticks()) : defaultTicks);
    replay.runs.push_back({std::max(1, ticks)});
    return playReplay(program, replay, ticks).and_then([](World world) -> Result<World> {
        if (!world.fault.empty())
            return failure("The game stopped at tick {}. {}", world.ticks, world.fault);
        return world;
    });
}

} // namespace brickloop
