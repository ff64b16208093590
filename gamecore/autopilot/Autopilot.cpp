#include "gamecore/autopilot/Autopilot.h"

#include "gamecore/autopilot/Search.h"

namespace brickloop {
namespace {

/// A play in the game's own Program, with its replay so far.
struct RecordedPlay {
    Replay replay;
    World world;

    /// Plays and records the inputs. `trace` receives the last tick.
    void add(const Program& program, const InputChain& trail, std::uint8_t joined, Trace* trace = nullptr)
    {
        std::vector<Input> inputs = trail.inputs();
        for (Input& input : inputs) {
            input.joined = joined;
            record(replay, program.game, input);
            step(program, world, input, tickSeconds, &input == &inputs.back() ? trace : nullptr);
        }
        replay.outcome = world.outcome;
    }
};

void addFault(LevelTest& test, const RecordedPlay& play, const Trace& trace)
{
    Diagnostic diagnostic{trace.fault ? *trace.fault : Location(), play.world.fault};
    if (const std::string place = diagnostic.location.describe() + ": "; diagnostic.message.starts_with(place))
        diagnostic.message.erase(0, place.size());
    const auto isSame = [&](const PlayFault& known) { return known.diagnostic.location == diagnostic.location; };
    if (!play.world.fault.empty() && std::ranges::none_of(test.faults, isSame))
        test.faults.push_back({std::move(diagnostic), play.replay});
}

bool canBeLeft(const LevelAnalysis& analysis)
{
    return !analysis.exits.sites().empty() || analysis.exits.takesDoors() || !analysis.rules.isComplete;
}

/// Alternates between the search for one player and that for all. The first has a head start, since a win by one player
/// says more about a level.
void alternateSearches(Search& alone, Search& together, std::int64_t mostWork)
{
    constexpr std::int64_t headStart = 400'000;
    constexpr std::int64_t turn = 30'000;
    alone.run(std::min(mostWork, headStart));
    for (std::int64_t before = -1; !alone.win && !together.win && alone.work + together.work != before;) {
        before = alone.work + together.work;
        together.run(std::min(together.work + turn, mostWork - alone.work));
        if (!together.win)
            alone.run(std::min(alone.work + turn, mostWork - together.work));
    }
}

void addWorkAndFaults(const Program& program, const RecordedPlay& play, const LevelAnalysis& analysis,
                      const Search& search, LevelTest& test)
{
    test.work += search.work;
    for (const auto& [message, trail] : search.faults) {
        RecordedPlay faulty = play;
        Trace trace;
        faulty.add(program, trail, analysis.relevance.joined, &trace);
        addFault(test, faulty, trace);
    }
}

/// Searches the level that the play is in, and on a win plays on to its end. `births` are those of the level's start.
bool searchAndPlay(const Program& program, RecordedPlay& play, Effort effort, const IsCancelled& isStopped,
                   LevelTest& test, std::span<const Trace::Birth> births = {})
{
    const LevelAnalysis analysis(program, play.world);
    if (!canBeLeft(analysis)) {
        test.verdict = Verdict::Impossible;
        test.reason = localized("No rule that can run in this level wins the game or leads to another level.");
        return false;
    }
    effort.bytes /= analysis.relevance.hasEmptySeats ? 2 : 1;
    Search search(analysis, effort, isStopped);
    if (analysis.relevance.hasEmptySeats) {
        const LevelAnalysis analysisForAll(program, play.world, Seating::Everybody);
        Search together(analysisForAll, effort, isStopped);
        alternateSearches(search, together, effort.work - test.work);
        addWorkAndFaults(program, play, analysisForAll, together, test);
        if (together.win) {
            addWorkAndFaults(program, play, analysis, search, test);
            test.coverage = together.coverageTracker().coverage(births);
            play.add(program, *together.win, analysisForAll.relevance.joined);
            return analysisForAll.exits.isWon(play.world);
        }
    } else {
        search.run(effort.work - test.work);
    }
    addWorkAndFaults(program, play, analysis, search, test);
    test.coverage = search.coverageTracker().coverage(births);
    if (search.positionsTried) {
        test.verdict = Verdict::Impossible;
        test.reason = localized("Every move was tried in every position that a player can reach ({}), and none wins.",
                                *search.positionsTried);
    }
    if (search.win)
        play.add(program, *search.win, analysis.relevance.joined);
    return search.win && analysis.exits.isWon(play.world);
}

void declareWon(LevelTest& test, const RecordedPlay& play)
{
    test.verdict = Verdict::Won;
    test.win = play.replay;
    test.win->outcome = play.world.outcome;
    // The search ended early, so what it did not reach says nothing.
    test.coverage.missed.clear();
}

RecordedPlay beginPlay(const Program& program, const Effort& effort, LevelTest& test, Trace& trace)
{
    const Start start{test.level, effort.seed};
    RecordedPlay play{{.start = start}, startWorld(program, start, nullptr, &trace).value()};
    addFault(test, play, trace);
    return play;
}

} // namespace

std::string verdictName(Verdict verdict)
{
    return verdict == Verdict::Won ? "won" : verdict == Verdict::Impossible ? "impossible" : "unknown";
}

LevelTest testLevel(const Program& program, int level, const Effort& effort)
{
    const IsCancelled isStopped = deadlineOf(effort);
    LevelTest test{level};
    Trace trace;
    RecordedPlay play = beginPlay(program, effort, test, trace);
    const World& world = play.world;
    const bool endsAtOnce = world.isOver() || world.level != level;
    if (endsAtOnce ? world.fault.empty() && world.outcome != Outcome::Lost
                   : searchAndPlay(program, play, effort, isStopped, test, trace.births))
        declareWon(test, play);
    return test;
}

LevelTest testGame(const Program& program, const Effort& effort)
{
    const IsCancelled isStopped = deadlineOf(effort);
    LevelTest test;
    Trace trace;
    RecordedPlay play = beginPlay(program, effort, test, trace);
    Effort each = effort;
    for (bool goesOn = true; goesOn && !play.world.isOver() && play.world.ticks < limits::replayTicks - longestPlay;) {
        test.level = std::max(test.level, play.world.level);
        const bool isFirst = play.replay.runs.empty();
        goesOn = searchAndPlay(program, play, each, isStopped, test,
                               isFirst ? trace.births : std::span<const Trace::Birth>());
        // A level that is entered again is then searched differently.
        each.seed = (each.seed + 1) % std::numeric_limits<std::int16_t>::max();
        // Another way through the game might have avoided this level.
        if (test.verdict == Verdict::Impossible && !isFirst) {
            test.verdict = Verdict::Unknown;
            test.reason = localized("Level {} cannot be won. {}", play.world.level + 1, test.reason);
        }
    }
    if (play.world.outcome == Outcome::Won && play.world.fault.empty())
        declareWon(test, play);
    return test;
}

} // namespace brickloop
