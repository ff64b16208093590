#include "editor/document/KeptWins.h"

#include "gamecore/playback/Replaying.h"

namespace brickloop {

namespace {

constexpr std::string_view keptWinPrefix = "Autopilot: ";

std::string keptWinSuffix(const Replay& win)
{
    return fmt::format(" in {} s", formatNumber(static_cast<double>(win.ticks()) / ticksPerSecond));
}

std::string keptWinScope(WinScope scope)
{
    return std::string(keptWinPrefix) + (scope == WinScope::Level ? "level " : "all levels");
}

/// The name holds the length, so one that was renamed, or recorded anew under the same name, counts as the designer's.
/// The level's number is not compared, because levels may have moved since.
bool isKeptWin(const Replay& replay, WinScope scope)
{
    return replay.name.starts_with(keptWinScope(scope)) && replay.name.ends_with(keptWinSuffix(replay));
}

} // namespace

std::optional<Replay> confirmedWin(const Program& program, Replay win, WinScope scope)
{
    const Result<World> end = playReplay(program, win);
    if (!end || !end->fault.empty())
        return std::nullopt;
    if (end->outcome != Outcome::Won && (scope == WinScope::WholeGame || end->level == win.start.level))
        return std::nullopt;
    win.outcome = end->outcome;
    return win;
}

std::string keepWin(Game& game, Replay win, WinScope scope)
{
    const auto isSamePlay = [&](const Shared<Replay>& old) {
        return old->start == win.start && old->runs == win.runs && old->outcome == win.outcome;
    };
    const bool takesPlainName = scope == WinScope::WholeGame && indexByName(game.replays, "win") < 0;
    if (const auto same = std::ranges::find_if(game.replays, isSamePlay); same != game.replays.end() && !takesPlainName)
        return (*same)->name;

    std::erase_if(game.replays, [&](const Shared<Replay>& old) {
        return old->start.level == win.start.level && isKeptWin(*old, scope);
    });
    const std::string levels =
        keptWinScope(scope) + (scope == WinScope::Level ? std::to_string(win.start.level + 1) : "");
    win.name = takesPlainName ? "win" : levels + keptWinSuffix(win);
    for (int number = 2; indexByName(game.replays, win.name) >= 0; ++number)
        win.name = fmt::format("{} ({}){}", levels, number, keptWinSuffix(win));
    game.replays.emplace_back(win);
    return win.name;
}

} // namespace brickloop
