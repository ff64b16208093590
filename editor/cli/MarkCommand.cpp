#include "editor/cli/Command.h"
#include "editor/marking/MarkReports.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QDir>

namespace brickloop {

namespace {

void printMark(const Invocation& call, const Mark& mark)
{
    call.say(fmt::format("{}{}: {}: {}.", sanitizedLine(mark.submission.path),
                         mark.author.empty() ? "" : ", by " + mark.author,
                         mark.won == Mark::Won::Yes  ? "won"
                         : mark.won == Mark::Won::No ? "not won"
                                                     : "not known",
                         mark.reason));
    if (mark.autopilot)
        call.say(fmt::format("  Autopilot: {}.", mark.autopilotNote));
    if (mark.opens)
        call.say(fmt::format(
            "  Levels: {}. Rules: {}.{}", mark.levelCount, mark.ruleCount,
            mark.differences ? fmt::format(" Changes from {}: {}.", mark.origin, mark.differences->summary()) : ""));
    for (const std::string& problem : mark.problems)
        call.say("  Problem: " + problem);
    call.out.flush();
}

Result<> markGames(const Invocation& call)
{
    constexpr double mostSeconds = 86'400;
    if (call.parser.positionalArguments().size() != 1)
        throw UsageError("Name exactly one folder.");
    MarkingOptions options;
    options.seconds = call.seconds(options.seconds, mostSeconds);
    const QString report = call.has("output") ? call.text("output") : QString();
    const bool isCsv = report.endsWith(".csv", Qt::CaseInsensitive);
    if (!report.isEmpty() && !isCsv && !report.endsWith(".html", Qt::CaseInsensitive))
        throw UsageError("--output must end in .html or .csv.");
    if (!report.isEmpty() && !QFileInfo(report).dir().exists())
        return fileFailure(report, "Its folder does not exist.");
    if (call.has("autopilot"))
        options.autopilot = Effort{.seconds = options.seconds};
    if (call.has("starter")) {
        Result<Game> starter = loadGame(call.text("starter"));
        if (!starter)
            return failure(starter.error());
        options.starter = std::move(*starter);
    }
    if (!call.has("json"))
        options.marked = [&](const Mark& mark) { printMark(call, mark); };

    return markFolder(call.operand(), options).and_then([&](MarkSheet sheet) -> Result<> {
        // A report from last time is no stray file.
        std::erase(sheet.skipped, fromQt(QDir(call.operand()).relativeFilePath(QFileInfo(report).absoluteFilePath())));
        if (call.has("json")) {
            call.out << toQt(jsonReport(sheet));
        } else {
            for (const std::string& path : sheet.skipped)
                call.say("No game: " + path);
            call.say(markTotals(sheet));
        }
        return report.isEmpty() ? Result<>() : writeFile(report, isCsv ? csvReport(sheet) : htmlReport(sheet));
    });
}

} // namespace

Command markCommand()
{
    return {"mark",
            "FOLDER",
            "Says of each game in a folder whether it opens and is won.",
            {{{"o", "output"}, "Writes a report, which ends in .html or .csv.", "REPORT"},
             {"json", "Prints JSON."},
             {"autopilot", "Lets the autopilot try each game that no replay wins."},
             {"seconds", "The time for one game's replays, and as much for the autopilot; by default 20.", "S"},
             {"starter", "Compares the games with this one, not with their templates.", "GAME"}},
            markGames};
}

} // namespace brickloop
