// Plays a game's first replay under a fixed-step loop of its own, on a pretended screen of 25 frames a second.
#include "gamecore/compile/Compile.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/sim/Step.h"

#include <filesystem>
#include <fstream>

using namespace brickloop;

static Bytes contentOf(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    return file ? std::make_shared<std::string>(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>())
                : nullptr;
}

static Result<> play(const std::filesystem::path& folder)
{
    const Bytes text = contentOf(folder / gameFileName);
    if (!text)
        return failure("There is no game in {}.", folder.string());
    const auto readAsset = [&](const std::string& asset) { return contentOf(folder / asset); };
    const auto compiled = readGameJson(*text, readAsset).and_then(compileShared);
    if (!compiled)
        return failure(compiled.error());
    const Program& program = **compiled;
    if (program.game.replays.empty())
        return failure("The game has no replay.");
    const Replay& replay = *program.game.replays.front();
    Result<World> world = startWorld(program, replay.start);
    if (!world)
        return failure(world.error());

    ReplayReader input(program.game, replay);
    Artist artist;
    const auto isRunning = [&] { return !world->isOver() && !input.atEnd(); };
    std::size_t itemsDrawn = 0;
    for (double owed = 0; isRunning();) {
        for (owed += 1.0 / 25; owed >= tickSeconds && isRunning(); owed -= tickSeconds)
            step(program, *world, input.next());
        const DrawList frame = artist.drawWorld(program, *world, std::min(owed / tickSeconds, 1.0));
        itemsDrawn += frame.items.size(); // Paint them here.
    }
    fmt::print("{} after {} ticks and {} items drawn; hash {}\n", outcomeName(world->outcome), world->ticks, itemsDrawn,
               world->hash());
    return {};
}

int main(int argc, char** argv)
{
    const Result<> played = argc == 2 ? play(argv[1]) : failure("Name a game's folder.");
    if (!played)
        fmt::print(stderr, "{}\n", played.error());
    return played ? 0 : 1;
}
