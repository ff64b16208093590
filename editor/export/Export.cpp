#include "editor/export/Export.h"

#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QFileInfo>

namespace brickloop {

Result<Game> gameForExport(const Game& game, const std::vector<int>& levels, Names& notes)
{
    for (const int level : levels)
        if (level < 0 || level >= std::ssize(game.levels))
            return failure("There is no level {}: the game has {}.", level + 1, game.levels.size());

    Game chosen = game;
    chosen.levels.clear();
    chosen.replays.clear();
    std::map<int, int> newIndexes;
    for (int level = 0; level < std::ssize(game.levels); ++level) {
        if (levels.empty() || std::ranges::count(levels, level) > 0) {
            newIndexes[level] = static_cast<int>(chosen.levels.size());
            chosen.levels.push_back(game.levels[level]);
        }
    }
    const auto program = prepareToPlay(chosen);
    if (!program)
        return failure("{} cannot be played:\n{}",
                       chosen.levels.size() == game.levels.size() ? "The game" : "With only these levels, the game",
                       program.error());

    for (Shared<Replay> replay : game.replays) {
        const auto start = newIndexes.find(replay->start.level);
        if (start != newIndexes.end())
            replay.edit().start.level = start->second;
        if (start != newIndexes.end() && verifyReplay(**program, *replay))
            chosen.replays.push_back(replay);
        else
            notes.push_back(
                fmt::format("Left out the replay “{}”, which does not fit the exported game.", replay->name));
    }
    return chosen;
}

Result<> exportFile(const Game& game, const QString& path)
{
    return packGame(game).and_then([&](const std::string& archive) { return writeFile(path, archive); });
}

} // namespace brickloop
