#include "editor/cli/PlayOptions.h"

#include "gamecore/format/RunsJson.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Overrides.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"

namespace brickloop {

namespace {

/// The stored replay, one that holds the input file's runs, or an empty one.
Result<Shared<Replay>> chosenReplay(const Invocation& call, const Game& game)
{
    if (call.has("replay") && call.has("input"))
        throw UsageError("Give --replay or --input, not both.");
    if (call.has("replay"))
        return findReplay(game, fromQt(call.text("replay")));
    if (!call.has("input"))
        return Replay();
    const QString path = call.text("input");
    return readFile(path, limits::textBytes).and_then([&](const std::string& text) -> Result<Shared<Replay>> {
        Result<std::vector<Replay::Run>> runs = readRunsJson(text, buttonNames(game));
        if (!runs)
            return fileFailure(path, runs.error());
        return Replay{.runs = std::move(*runs)};
    });
}

} // namespace

QList<QCommandLineOption> playOptions()
{
    return {{"level", "The level to start on, from 1.", "N"},
            {"seed", "Decides the random numbers.", "N"},
            {"replay", "Takes the start and the input from a stored replay.", "NAME"},
            {"input", R"(Takes the input from a JSON file: [{"ticks": 30, "held": ["right"]}, {"ticks": 5}])", "FILE"},
            {"set", "Sets a game variable at the start; may be repeated.", "VAR=VALUE"}};
}

Result<Replay> replayFromOptions(const Invocation& call, const Game& game)
{
    const Result<Shared<Replay>> found = chosenReplay(call, game);
    if (!found)
        return failure(found.error());
    Replay replay = **found;
    replay.start.level = call.integer("level", replay.start.level + 1, 1) - 1;
    replay.start.seed = call.seed(replay.start.seed);
    for (const QString& setting : call.parser.values("set"))
        if (const Result<> added = addOverride(replay.start.overrides, fromQt(setting)); !added)
            throw UsageError(added.error());

    return replay;
}

Result<World> playFromOptions(const Invocation& call, const Program& program, const QString& ticksOption,
                              int defaultTicks, const std::function<void(const World&)>& watch)
{
    const Result<Replay> asked = replayFromOptions(call, program.game);
    if (!asked)
        return failure(asked.error());
    const Replay& replay = *asked;
    const bool hasInput = call.has("replay") || call.has("input");
    const int ticks = call.integer(ticksOption, hasInput ? static_cast<int>(replay.ticks()) : defaultTicks);
    Result<World> world = startWorld(program, replay.start);
    for (ReplayReader reader(program.game, replay); world; step(program, *world, reader.next())) {
        if (!world->fault.empty())
            return failure("The game stopped at tick {}. {}", world->ticks, world->fault);
        if (watch)
            watch(*world);
        if (world->isOver() || world->ticks >= ticks)
            break;
    }
    return world;
}

} // namespace brickloop
