#include "editor/cli/Command.h"
#include "editor/document/KeptWins.h"
#include "gamecore/autopilot/Difficulty.h"
#include "gamecore/format/RunsJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QElapsedTimer>

namespace brickloop {

namespace {

/// One search, of a level or of the whole game.
struct Attempt {
    WinScope scope = WinScope::Level;
    LevelTest test;
    double seconds = 0;
    std::optional<Difficulty> difficulty;
    /// The name of its stored replay, if any.
    std::string kept;

    bool isWon() const { return test.verdict == Verdict::Won; }
};

/// `levels` is how many share the effort.
Effort effortFromOptions(const Invocation& call, int levels)
{
    // Thirty years, which still fit a clock that counts nanoseconds.
    constexpr double noTimeLimit = 1e9;
    constexpr double mostWork = 1e18;
    constexpr int mostThreads = 256;
    Effort effort;
    effort.seed = call.seed(effort.seed);
    effort.threads = std::min(call.integer("threads", 0, 1), mostThreads);
    effort.seconds = call.number("seconds", call.has("work") ? noTimeLimit : effort.seconds * levels);
    if (!(effort.seconds > 0))
        throw UsageError("--seconds needs a number above 0.");
    effort.seconds = std::min(effort.seconds, noTimeLimit);
    if (call.has("work")) {
        const double work = call.number("work", 0);
        if (!(work >= 1) || work != std::floor(work))
            throw UsageError("--work needs a whole number from 1.");
        effort.work = static_cast<std::int64_t>(std::min(work, mostWork));
    }
    return effort;
}

/// "Red brick at 60, 90", or "14 × Coin, the first at 24, 80".
Names missedInWords(const std::vector<Coverage::Missed>& missed)
{
    std::map<std::string, std::vector<Vec2>> places;
    for (const Coverage::Missed& each : missed)
        places[each.name].push_back(each.bounds.center());
    Names words;
    for (const auto& [name, all] : places)
        words.push_back(fmt::format("{} at {}, {}",
                                    all.size() == 1 ? name : fmt::format("{} × {}, the first", all.size(), name),
                                    formatNumber(all.front().x, 0), formatNumber(all.front().y, 0)));
    return words;
}

std::string verdictInWords(const Attempt& attempt)
{
    const LevelTest& test = attempt.test;
    if (test.win)
        return fmt::format("won, by a play of {} s",
                           formatNumber(static_cast<double>(test.win->ticks()) / ticksPerSecond, 1));
    const std::string verdict = test.verdict == Verdict::Impossible ? "impossible" : "no win found";
    return attempt.scope == WinScope::Level ? verdict : fmt::format("{}; it got to level {}", verdict, test.level + 1);
}

void printAttempt(const Invocation& call, const Game& game, const Attempt& attempt)
{
    const LevelTest& test = attempt.test;
    const std::string subject = attempt.scope == WinScope::Level
                                    ? fmt::format("Level {} “{}”", test.level + 1, game.levels[test.level]->name)
                                    : "The whole game";
    call.say(fmt::format("{}: {} (searched for {:.1f} s)", subject, verdictInWords(attempt), attempt.seconds));
    if (!test.reason.empty())
        call.say("  " + test.reason);
    if (!attempt.isWon() && !test.coverage.missed.empty())
        call.say("  Never reached: " + join(missedInWords(test.coverage.missed), "; "));
    for (const PlayFault& fault : test.faults)
        call.say(fmt::format("  Fault at tick {}: {}", fault.replay.ticks(), fault.diagnostic.describe()));
    if (const auto& estimate = attempt.difficulty)
        call.say(fmt::format(
            "  Estimate: {} of {} plays with a person's limits win{}; failures in each: {}", estimate->wins,
            estimate->plays,
            estimate->usualSeconds ? fmt::format(", usually in {} s", formatNumber(*estimate->usualSeconds, 1)) : "",
            formatNumber(estimate->failuresPerPlay(), 2)));
    call.out.flush();
}

Json attemptJson(const Attempt& attempt, int seed)
{
    const LevelTest& test = attempt.test;
    const Replay win = test.win.value_or(Replay{.start = {.seed = seed}});
    Json json{{"level", attempt.scope == WinScope::Level ? test.level + 1 : 1},
              {"verdict", verdictName(test.verdict)},
              {"seed", win.start.seed},
              {"ticks", win.ticks()},
              {"work", test.work},
              {"seconds", std::round(attempt.seconds * 1000) / 1000}};
    if (attempt.scope == WinScope::WholeGame)
        json["reached"] = test.level + 1;
    if (!test.reason.empty())
        json["reason"] = test.reason;
    if (!attempt.kept.empty())
        json["replay"] = attempt.kept;
    if (const auto& estimate = attempt.difficulty)
        json["difficulty"] = {{"plays", estimate->plays},
                              {"wins", estimate->wins},
                              {"failures", estimate->failures.size()},
                              {"usualSeconds", estimate->usualSeconds ? Json(*estimate->usualSeconds) : Json()}};
    json["missed"] = Json::array();
    if (!attempt.isWon())
        for (const Coverage::Missed& each : test.coverage.missed)
            json["missed"].push_back(
                {{"name", each.name}, {"x", each.bounds.center().x}, {"y", each.bounds.center().y}});
    json["faults"] = Json::array();
    for (const PlayFault& fault : test.faults)
        json["faults"].push_back({{"message", fault.diagnostic.describe()},
                                  {"seed", fault.replay.start.seed},
                                  {"runs", writeRuns(fault.replay.runs)}});
    json["runs"] = writeRuns(win.runs);
    return json;
}

/// Without a level, it searches the whole game.
Attempt makeAttempt(const Invocation& call, const Program& program, std::optional<int> level, const Effort& effort)
{
    QElapsedTimer clock;
    clock.start();
    Attempt attempt{.scope = level ? WinScope::Level : WinScope::WholeGame,
                    .test = level ? testLevel(program, *level, effort) : testGame(program, effort)};
    attempt.seconds = static_cast<double>(clock.elapsed()) / 1000;
    if (call.has("difficulty") && attempt.test.win)
        attempt.difficulty = estimateDifficulty(program, *attempt.test.win, effort);
    if (!call.has("json"))
        printAttempt(call, program.game, attempt);
    return attempt;
}

/// The game is read anew, because it may have been edited and saved during the search.
Result<> keepAttempts(const Invocation& call, std::vector<Attempt>& attempts)
{
    const Result<Game> before = loadGame(call.operand());
    const auto program = before.and_then(prepareToPlay);
    if (!program)
        return failure("No replay was kept. {}", program.error());
    Game game = *before;
    Names names(attempts.size());
    for (std::size_t index = 0; index < attempts.size(); ++index) {
        const Attempt& attempt = attempts[index];
        if (!attempt.test.win)
            continue;
        const std::optional<Replay> win = confirmedWin(**program, *attempt.test.win, attempt.scope);
        if (!win)
            return fileFailure(call.operand(), "No replay was kept, because the game changed during the search.");
        if (call.has("force"))
            std::erase_if(game.replays, [](const Shared<Replay>& old) { return old->name == "win"; });
        names[index] = keepWin(game, *win, attempt.scope);
    }
    if (game.replays != before->replays)
        if (Result<> saved = saveGame(game, gamePath(call.operand())); !saved)
            return saved;
    for (std::size_t index = 0; index < attempts.size(); ++index)
        attempts[index].kept = names[index];
    return {};
}

void printSummary(const Invocation& call, const std::vector<Attempt>& attempts, int seed)
{
    if (call.has("json")) {
        Json levels = Json::array();
        for (const Attempt& attempt : attempts)
            levels.push_back(attemptJson(attempt, seed));
        call.out << toQt(printJson({{"levels", levels}}));
        return;
    }
    for (const Attempt& attempt : attempts)
        if (!attempt.kept.empty())
            call.say(fmt::format("Kept as the replay “{}”.{}", attempt.kept,
                                 attempt.scope == WinScope::WholeGame && attempt.kept != "win"
                                     ? " Add --force to replace the replay “win”."
                                     : ""));
}

Result<> solveProgram(const Invocation& call, const Program& program)
{
    const int count = static_cast<int>(program.game.levels.size());
    const int first = call.integer("level", 1, 1);
    if (Result<> exists = checkLevelIndex(program.game, first - 1); !exists)
        return exists;
    const Effort effort = effortFromOptions(call, call.has("whole") ? count : 1);
    std::vector<Attempt> attempts;
    if (call.has("whole"))
        attempts.push_back(makeAttempt(call, program, std::nullopt, effort));
    else
        for (int level = first - 1; level < (call.has("level") ? first : count); ++level)
            attempts.push_back(makeAttempt(call, program, level, effort));

    const auto wins = std::ranges::count_if(attempts, &Attempt::isWon);
    Result<> kept = call.has("keep") && wins > 0 ? keepAttempts(call, attempts) : Result<>();
    printSummary(call, attempts, effort.seed);
    call.out.flush();
    if (!kept || wins == std::ssize(attempts))
        return kept;
    return fileFailure(call.operand(), call.has("whole") ? "The game was not won."
                                                         : fmt::format("Levels won: {} of {}.", wins, attempts.size()));
}

Result<> solveGame(const Invocation& call)
{
    if (call.has("whole") && (call.has("level") || call.has("difficulty")))
        throw UsageError("--level and --difficulty are for single levels. Leave out --whole.");
    if (call.has("force") && !(call.has("whole") && call.has("keep")))
        throw UsageError("--force needs --whole and --keep.");
    return loadProgram(call.operand()).and_then([&](const auto& program) { return solveProgram(call, *program); });
}

} // namespace

Command solveCommand()
{
    return {"solve",
            "GAME",
            "Lets the autopilot search for a way to win each level.",
            {{"level", "Tries only this level, from 1.", "N"},
             {"seconds", "The most time for each level; by default 20.", "S"},
             {"work", "The most ticks to play for each level. Alone, it gives the same answer anywhere.", "TICKS"},
             {"seed", "Decides the random numbers and the course of the search.", "N"},
             {"threads", "How many to use; by default one for each core.", "N"},
             {"difficulty", "Estimates how hard each level is that was won."},
             {"whole", "Searches for one play from level 1 to the end. The limits are then for all levels together."},
             {"keep", "Stores the wins as replays."},
             {"force", "With --whole and --keep, replaces the replay “win”."},
             {"json", "Prints JSON."}},
            solveGame};
}

} // namespace brickloop
