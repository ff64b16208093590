#include "editor/marking/Marking.h"

#include "editor/document/Templates.h"
#include "editor/document/Wording.h"
#include "editor/marking/ReplayTrials.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

namespace brickloop {

namespace {

constexpr int longestName = 200;
constexpr int mostListed = 25;
constexpr int mostRuleLines = 5'000;

Names sanitizedLines(Names lines, int most)
{
    const std::ptrdiff_t more = std::ssize(lines) - most;
    if (more > 0) {
        lines.resize(most);
        lines.push_back(localized("…and {} more.", more));
    }
    for (std::string& line : lines)
        line = sanitizedLine(line);
    return lines;
}

std::string authorOf(const Game& game)
{
    if (!isBlank(game.author))
        return game.author;
    Names authors;
    for (const auto& level : game.levels)
        if (!isBlank(level->author) && std::ssize(authors) < mostListed && !contains(authors, level->author))
            authors.push_back(level->author);
    return join(authors, ", ");
}

void readRules(Mark& mark, const Game& game)
{
    for (const Location& owner : ownersIn(game))
        mark.ruleCount += static_cast<int>(rulesOf(game, owner).size());
    Names lines;
    for (const QString& line : rulesAsText(game))
        lines.push_back(fromQt(line));
    mark.rules = sanitizedLines(std::move(lines), mostRuleLines);
}

/// Plays the first seconds with no input, for the picture, and to find a fault in a game that has no replay.
void playOpening(Mark& mark, const Program& program, const MarkingOptions& options)
{
    constexpr int pictureTick = ticksPerSecond;
    constexpr int lastTick = 10 * ticksPerSecond;
    Result<World> world = startWorld(program, {});
    if (!world) {
        mark.problems.push_back(world.error());
        return;
    }
    const auto playUntil = [&](int tick) {
        const QDeadlineTimer deadline(static_cast<qint64>(options.seconds * 1000 / 20), Qt::PreciseTimer);
        while (!world->isOver() && world->ticks < tick && !deadline.hasExpired() && !options.isCancelled())
            step(program, *world, {});
    };
    playUntil(pictureTick);
    mark.thumbnail =
        Stills().world(program, *world, scaleToFit(Rect::around({}, program.game.viewSize()), markThumbnailSize));
    playUntil(lastTick);
    if (!world->fault.empty())
        mark.problems.push_back(localized("With no input, the game stops after {} s. {}",
                                          formatNumber(world->ticks * tickSeconds, 1), world->fault));
}

void judgeReplays(Mark& mark, const std::vector<ReplayTrial>& trials)
{
    for (const ReplayTrial& trial : trials) {
        mark.replays.push_back(trial.describe());
        if (trial.end != ReplayTrial::End::Played || trial.outcome != trial.claimed)
            mark.problems.push_back(mark.replays.back());
    }
    const auto mightWin = [](const ReplayTrial& trial) {
        return trial.end == ReplayTrial::End::OutOfTime && isFromTheStart(trial.start);
    };
    if (const auto win = std::ranges::find_if(trials, &ReplayTrial::provesAWin); win != trials.end()) {
        mark.won = Mark::Won::Yes;
        mark.reason = localized("“{}” wins after {} s", win->name, formatNumber(win->ticks * tickSeconds, 1));
    } else if (const auto slow = std::ranges::find_if(trials, mightWin); slow != trials.end()) {
        mark.won = Mark::Won::Unknown;
        mark.reason = localized("“{}” takes too long to play", slow->name);
    } else if (const auto headStart = std::ranges::find_if(trials, &ReplayTrial::wins); headStart != trials.end()) {
        mark.reason = headStart->start.level > 0
                          ? localized("“{}” starts on level {}", headStart->name, headStart->start.level + 1)
                          : localized("“{}” overrides {}", headStart->name, headStart->start.overrides.begin()->first);
    } else {
        mark.reason = trials.empty() ? localized("it has no replay") : localized("no replay wins");
    }
}

void runAutopilot(Mark& mark, const Program& program, Effort effort, const IsCancelled& isCancelled)
{
    effort.isCancelled = isCancelled;
    const LevelTest test = testGame(program, effort);
    mark.autopilot = test.verdict;
    if (test.win) {
        mark.autopilotNote =
            localized("won after {} s", formatNumber(static_cast<double>(test.win->ticks()) * tickSeconds, 1));
    } else if (test.verdict == Verdict::Impossible) {
        mark.autopilotNote = localized("impossible");
        mark.problems.push_back(localized("The game cannot be won. {}", test.reason));
    } else {
        mark.autopilotNote = localized("not found: got to level {}", test.level + 1);
    }
    for (const PlayFault& fault : test.faults)
        mark.problems.push_back(
            localized("The game stops in a play of the autopilot. {}", fault.diagnostic.describe()));
}

void compareWithOrigin(Mark& mark, const Game& game, const std::optional<Game>& starter)
{
    mark.origin = starter ? starter->title : game.origin;
    if (const Result<Game> original = starter ? *starter : gameFromTemplate(toQt(game.origin)))
        mark.differences = differencesBetween(*original, game);
}

void inspectGame(Mark& mark, const Game& game, const MarkingOptions& options)
{
    mark.opens = true;
    mark.reason = localized("it does not play");
    mark.title = game.title;
    mark.author = authorOf(game);
    mark.levelCount = static_cast<int>(game.levels.size());
    readRules(mark, game);
    compareWithOrigin(mark, game, options.starter);

    Diagnostics faults = findDamagedMedia(game);
    const auto program = compile(game);
    if (!program)
        faults.insert(faults.end(), program.error().begin(), program.error().end());
    for (const Diagnostic& fault : faults)
        mark.problems.push_back(fault.describe());
    if (options.isCancelled())
        return;
    if (faults.empty()) {
        playOpening(mark, *program, options);
        judgeReplays(mark, tryReplays(*program, options.seconds, options.isCancelled));
        if (options.autopilot && mark.won != Mark::Won::Yes)
            runAutopilot(mark, *program, *options.autopilot, options.isCancelled);
    } else if (!game.levels.empty()) {
        const Level& first = *game.levels.front();
        mark.thumbnail = Stills().layout(game, first, scaleToFit(first.bounds(), markThumbnailSize));
    }
}

Mark markGame(const Submission& submission, const Result<Game>& game, const MarkingOptions& options)
{
    Mark mark{.submission = submission, .reason = localized("it does not open")};
    try {
        if (game)
            inspectGame(mark, *game, options);
        else
            mark.problems.push_back(game.error());
    } catch (const std::exception& error) {
        mark.problems.push_back(localized("Marking it failed: {}", error.what()));
    }
    for (std::string* text : {&mark.title, &mark.author, &mark.reason, &mark.origin})
        *text = sanitizedLine(*text, longestName);
    mark.problemCount = static_cast<int>(mark.problems.size());
    mark.problems = sanitizedLines(std::move(mark.problems), mostListed);
    mark.replays = sanitizedLines(std::move(mark.replays), mostListed);
    if (mark.differences)
        for (std::string& line : mark.differences->lines)
            line = sanitizedLine(line);
    return mark;
}

} // namespace

std::string sanitizedLine(std::string_view text, int mostLetters)
{
    static const QRegularExpression breaks(R"(\r\n|[\t\n\r\x{2028}\x{2029}])");
    static const QRegularExpression control(R"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    std::size_t end = 0;
    for (int letters = 0; end < text.size() && (continuesCharacter(text[end]) || ++letters <= mostLetters);)
        ++end;
    return fromQt(toQt(text.substr(0, end)).replace(breaks, " ").replace(control, QChar(QChar::ReplacementCharacter))) +
           (end < text.size() ? "…" : "");
}

Result<MarkSheet> markFolder(const QString& folder, const MarkingOptions& options)
{
    const Result<FolderListing> listing = listSubmissions(folder);
    if (!listing)
        return failure(listing.error());
    MarkSheet sheet{sanitizedLine(fromQt(QFileInfo(gamePath(folder)).fileName())), {}, listing->skipped};
    const GameVisitor add = [&](const Submission& submission, const Result<Game>& game) {
        Mark mark = markGame(submission, game, options);
        if (options.isCancelled())
            return false;
        options.marked(sheet.marks.emplace_back(std::move(mark)));
        return true;
    };
    const int total = static_cast<int>(listing->submissions.size());
    for (int done = 0; done < total && !options.isCancelled(); ++done) {
        options.progressed(done, total);
        try {
            std::ranges::move(forEachGameIn(listing->submissions[done], add), std::back_inserter(sheet.skipped));
        } catch (const std::bad_alloc&) {
            add(listing->submissions[done], failure("There is not enough memory to open it."));
        }
    }
    for (std::string& path : sheet.skipped)
        path = sanitizedLine(path);
    return sheet;
}

} // namespace brickloop
