#include "tests/bots/Bot.h"

namespace brickloop {

std::map<std::string, Bot>& bots()
{
    static std::map<std::string, Bot> all;
    return all;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a bot has state, and each play needs its own.
Replay recordPlay(Play& play, Bot bot, const Start& start, int ticks)
{
    Replay replay{.name = "win", .start = start};
    for (int tick = 0; tick < ticks && !play.world.isOver(); ++tick) {
        const Input input = bot(play);
        record(replay, play.program->game, input);
        play.run(1, input);
    }
    replay.outcome = play.world.outcome;
    return replay;
}

} // namespace brickloop
