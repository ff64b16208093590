#include "gamecore/storage/GameStore.h"
#include "tests/bots/Bot.h"
#include "tests/support/Suite.h"

#include <QFileInfo>
/// record-replay GAME_FOLDER: lets the game's bot play seed after seed, and stores its first win as the replay "win".
int main(int argc, char** argv)
{
    using namespace brickloop;
    constexpr int seeds = 20;
    constexpr int mostTicks = 30 * 60 * ticksPerSecond;
    const QString path = gamePath(argc == 2 ? argv[1] : "");
    const auto bot = bots().find(QFileInfo(path).fileName().toStdString());
    if (bot == bots().end()) {
        qWarning("Usage: record-replay GAME_FOLDER, for a game that has a bot");
        return 2;
    }
    Game game = must(loadGame(path));
    for (Start start; start.seed <= seeds; ++start.seed) {
        Play play(game, start);
        const Replay replay = recordPlay(play, bot->second, start, mostTicks);
        qInfo("Seed %d: %s on level %d after %d ticks. %s", start.seed, outcomeName(replay.outcome).c_str(),
              play.world.level + 1, play.world.ticks, play.world.fault.c_str());
        if (replay.outcome == Outcome::Won) {
            std::erase_if(game.replays, [](const Shared<Replay>& old) { return old->name == "win"; });
            game.replays.emplace_back(replay);
            must(saveGame(game, path));
            return 0;
        }
    }
    return 1;
}
