#include "gamecore/autopilot/Difficulty.h"

#include "gamecore/autopilot/PlanningPlayer.h"
#include "gamecore/autopilot/RehearsedPlayer.h"
#include "gamecore/autopilot/Strategy.h"
#include "gamecore/autopilot/Turns.h"

namespace brickloop {
namespace {

std::vector<Input> inputsOf(const Game& game, const Replay& replay)
{
    std::vector<Input> inputs;
    for (ReplayReader reader(game, replay); !reader.atEnd();)
        inputs.push_back(reader.next());
    return inputs;
}

/// The same moves, with a pause before each.
std::vector<Input> withPauses(std::span<const Input> inputs)
{
    const auto presses = [](const Input& input) { return input.held != 0 || input.pointerDown; };
    std::vector<Input> paced;
    for (const Input& input : inputs) {
        if (const Input before = paced.empty() ? Input() : paced.back(); presses(input) && !presses(before))
            paced.resize(paced.size() + reactionTicks, before);
        paced.push_back(input);
    }
    return paced;
}

Difficulty sumUp(std::span<const HumanPlay> results, const Rect& level)
{
    Difficulty difficulty{static_cast<int>(results.size())};
    std::vector<double> times;
    for (const HumanPlay& result : results) {
        if (result.seconds)
            times.push_back(*result.seconds);
        for (const Vec2 place : result.failures)
            difficulty.failures.push_back(
                {std::clamp(place.x, level.left, level.right), std::clamp(place.y, level.top, level.bottom)});
    }
    std::ranges::sort(times);
    difficulty.wins = static_cast<int>(times.size());
    if (!times.empty())
        difficulty.usualSeconds = times[times.size() / 2];
    return difficulty;
}

} // namespace

Difficulty estimateDifficulty(const Program& program, const Replay& win, const Effort& effort, std::optional<int> plays)
{
    constexpr int playsInARound = 8;
    constexpr std::int64_t cheapWork = 250'000;
    const int leastPlays = plays.value_or(usualPlays);
    const int mostPlays = plays.value_or(10 * usualPlays);
    const Rect bounds = program.game.levels[win.start.level]->bounds();
    World start = startWorld(program, win.start).value();
    if (start.isOver() || start.level != win.start.level)
        return sumUp(std::vector<HumanPlay>(leastPlays, {.seconds = 0}), bounds);

    const bool hasOtherPlayers = std::ranges::any_of(win.runs, [](const Replay::Run& run) { return run.joined != 0; });
    const LevelAnalysis analysis(program, std::move(start), hasOtherPlayers ? Seating::Everybody : Seating::Alone);
    WorkerPool pool(analysis, effort.threads, deadlineOf(effort));
    const std::vector<Input> inputs = inputsOf(program.game, win);
    // In a level of turns, knowing the way is knowing the moves.
    const std::vector<Input> moves =
        Turns(analysis).suitsLevel(pool.localWorker()) ? withPauses(inputs) : std::vector<Input>();

    Random random(static_cast<std::uint64_t>(effort.seed));
    std::optional<RehearsedPlayer> rehearsed;
    if (moves.empty() && Stages::suitLevel(analysis))
        rehearsed.emplace(pool, Stages(pool.localWorker(), inputs, effort.bytes), random);

    std::vector<HumanPlay> results;
    const std::int64_t mostWork = effort.work - (rehearsed ? rehearsed->work() : 0);
    for (std::int64_t work = 0; std::ssize(results) < (work < cheapWork ? mostPlays : leastPlays);) {
        const std::uint64_t seed = drawSeed(random);
        std::vector<std::optional<HumanPlay>> round(std::min<std::size_t>(playsInARound, mostPlays - results.size()));
        pool.forEach(static_cast<int>(round.size()), [&](SearchWorker& worker, int index) {
            round[index] = rehearsed ? rehearsed->play(worker, seed + index)
                                     : PlanningPlayer(worker, seed + index).play(moves, mostWork - work);
        });
        // Taking plays past one that was cut short would favour the short ones.
        for (const std::optional<HumanPlay>& result : round) {
            if (!result || result->work > mostWork - work)
                return sumUp(results, bounds);
            work += result->work;
            results.push_back(*result);
        }
    }
    return sumUp(results, bounds);
}

} // namespace brickloop
