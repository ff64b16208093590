#include "editor/marking/MarkReports.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Media.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace brickloop {

namespace {

const char* wonInEnglish(const Mark& mark)
{
    return mark.won == Mark::Won::Yes  ? translatable("yes")
           : mark.won == Mark::Won::No ? translatable("no")
                                       : translatable("unknown");
}

std::string csvCell(const std::string& text)
{
    // Where lists are split at semicolons, a spreadsheet also starts a cell after one, or after a line's end.
    static const QRegularExpression formula(R"((^|[;\n])(?=[\s"]*[-=+@\x{ff0d}\x{ff1d}\x{ff0b}\x{ff20}]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    // It would drop the zeros of 007, round a long number, and make a date of 3-4.
    static const QRegularExpression altered(R"(^(?=(0\d+|\d{12,}|\d+([-/:eE]\d+)+)$))");
    constexpr int mostInACell = 30'000;
    QString cell = toQt(text).replace(formula, "\\1'").replace(altered, "'").left(mostInACell);
    return '"' + fromQt(cell.replace('"', "\"\"")) + '"';
}

std::string escaped(const std::string& text)
{
    return fromQt(toQt(text).toHtmlEscaped());
}

std::string htmlList(const std::string& title, const Names& lines)
{
    if (lines.empty())
        return {};
    std::string html = "<h3>" + escaped(title) + "</h3>\n<ul>\n";
    for (const std::string& line : lines)
        html += "<li>" + escaped(line) + "</li>\n";
    return html + "</ul>\n";
}

const char* htmlClass(const MarkColumn& column)
{
    return column.isNumber ? "number" : column.title;
}

std::string htmlRow(const Mark& mark, std::size_t number)
{
    std::string html = fmt::format(R"(<tr class="won-{}"><td class="picture">)", wonInEnglish(mark));
    if (!mark.thumbnail.isNull())
        html += fmt::format(R"(<img alt="" src="data:image/png;base64,{}">)",
                            QByteArray::fromStdString(encodePng(mark.thumbnail)).toBase64().toStdString());
    html += "</td>";
    for (const MarkColumn& column : markColumns()) {
        const std::string text = escaped(column.text(mark));
        if (&column == &markColumns().front())
            html += fmt::format(R"(<th scope="row"><div><a href="#game-{}">{}</a></div></th>)", number, text);
        else
            html += fmt::format(R"(<td class="{}"><div>{}</div></td>)", htmlClass(column), text);
    }
    return html + "</tr>\n";
}

std::string htmlSection(const Mark& mark, std::size_t number)
{
    std::string html =
        fmt::format("<section id=\"game-{}\">\n<h2>{}</h2>\n", number, escaped(sanitizedLine(mark.submission.path)));
    if (mark.opens)
        html += fmt::format("<p>{}</p>\n",
                            escaped(mark.author.empty() ? localized("“{}”", mark.title)
                                                        : localized("“{}”, by {}", mark.title, mark.author)));
    for (const MarkSection& section : markSections(mark))
        html += htmlList(localized(section.title), section.lines);
    if (!mark.rules.empty())
        html += fmt::format("<details><summary>{}</summary>\n<pre>{}</pre></details>\n",
                            escaped(localized("Behaviours and rules")), escaped(join(mark.rules, "\n")));
    return html + "</section>\n";
}

constexpr auto reportHead = R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<style>
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif }
body { margin: 1.5em }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #8885; padding: .35em .6em; text-align: left }
tbody th, .Title, .Author, .Why, .Template, h1, h2, p, li, pre { overflow-wrap: anywhere }
tbody th { min-width: 11em }
.Title, .Author, .Why, .Template { min-width: 6em }
tbody div { max-height: 7em; overflow-y: auto }
table:not(:has(.Autopilot div:not(:empty))) .Autopilot { display: none }
thead th { position: sticky; top: 0; background: Canvas }
tr { break-inside: avoid }
img { display: block; width: 120px; height: 90px; object-fit: contain }
.number { text-align: right }
.Won { font-weight: bold }
.won-yes .Won { background: #2a52 }
.won-no .Won { background: #e442 }
.won-unknown .Won { background: #ea03 }
section { border-top: 1px solid #8885; margin-top: 1.5em }
h3, summary { font-size: 1em; font-weight: bold; margin: .8em 0 .2em }
ul { margin: 0 }
pre { font: inherit; white-space: pre-wrap; margin: .5em 1em }
</style>
)";

QJsonArray textsJson(const Names& texts)
{
    QJsonArray json;
    for (const std::string& text : texts)
        json.append(toQt(text));
    return json;
}

} // namespace

const std::vector<MarkColumn>& markColumns()
{
    static const std::vector<MarkColumn> columns{
        {translatable("Game"), [](const Mark& mark) { return sanitizedLine(mark.submission.path); }},
        {translatable("Author"), [](const Mark& mark) { return mark.author; }},
        {translatable("Title"), [](const Mark& mark) { return mark.title; }},
        {translatable("Opens"), [](const Mark& mark) { return mark.opens ? localized("yes") : localized("no"); }},
        {translatable("Problems"), [](const Mark& mark) { return std::to_string(mark.problemCount); }, true},
        {translatable("Won"), [](const Mark& mark) { return localized(wonInEnglish(mark)); }},
        {translatable("Why"), [](const Mark& mark) { return mark.reason; }},
        {translatable("Autopilot"), [](const Mark& mark) { return mark.autopilotNote; }},
        {translatable("Levels"), [](const Mark& mark) { return mark.opens ? std::to_string(mark.levelCount) : ""; },
         true},
        {translatable("Rules"), [](const Mark& mark) { return mark.opens ? std::to_string(mark.ruleCount) : ""; },
         true},
        {translatable("Template"),
         [](const Mark& mark) { return mark.opens && mark.origin.empty() ? localized("unknown") : mark.origin; }},
        {translatable("Changes"), [](const Mark& mark) { return mark.differences ? mark.differences->summary() : ""; }},
    };
    return columns;
}

std::vector<MarkSection> markSections(const Mark& mark)
{
    return {{translatable("Problems found"), mark.problems},
            {translatable("Replays"), mark.replays},
            {translatable("Differences from the template"), mark.differences ? mark.differences->lines : Names()}};
}

std::string markTotals(const MarkSheet& sheet)
{
    if (sheet.marks.empty())
        return localized("No games were found.");
    std::string totals = localized("Games: {}. Open: {}. Won from the start: {}.", sheet.marks.size(),
                                   std::ranges::count(sheet.marks, true, &Mark::opens),
                                   std::ranges::count(sheet.marks, Mark::Won::Yes, &Mark::won));
    if (const auto tried =
            std::ranges::count_if(sheet.marks, [](const Mark& mark) { return mark.autopilot.has_value(); }))
        totals +=
            ' ' + localized("Won by the autopilot: {} of {} tried.",
                            std::ranges::count(sheet.marks, std::optional(Verdict::Won), &Mark::autopilot), tried);
    return totals;
}

std::string csvReport(const MarkSheet& sheet)
{
    Names cells;
    for (const MarkColumn& column : markColumns())
        cells.emplace_back(column.title);
    for (const MarkSection& section : markSections({}))
        cells.emplace_back(section.title);
    // Without the byte order mark, Excel does not read UTF-8.
    std::string csv = "\xef\xbb\xbf" + join(cells, ",") + "\r\n";
    for (const Mark& mark : sheet.marks) {
        cells.clear();
        for (const MarkColumn& column : markColumns())
            cells.push_back(column.isNumber ? column.text(mark) : csvCell(column.text(mark)));
        for (const MarkSection& section : markSections(mark))
            cells.push_back(csvCell(join(section.lines, "\n")));
        csv += join(cells, ",") + "\r\n";
    }
    return csv;
}

std::string htmlReport(const MarkSheet& sheet)
{
    std::string html = fmt::format("<!DOCTYPE html>\n<html lang=\"{}\">\n{}",
                                   escaped(localizedIn("code of this language", "en")), reportHead);
    html += fmt::format("<title>{0}</title>\n<h1>{0}</h1>\n<p>{1}</p>\n",
                        escaped(localized("Marks for {}", sheet.folder)), escaped(markTotals(sheet)));
    html += "<table>\n<thead><tr><td></td>";
    for (const MarkColumn& column : markColumns())
        html +=
            fmt::format(R"(<th scope="col" class="{}">{}</th>)", htmlClass(column), escaped(localized(column.title)));
    html += "</tr></thead>\n<tbody>\n";
    for (std::size_t index = 0; index < sheet.marks.size(); ++index)
        html += htmlRow(sheet.marks[index], index + 1);
    html += "</tbody>\n</table>\n" + htmlList(localized("No game was found in"), sheet.skipped);
    for (std::size_t index = 0; index < sheet.marks.size(); ++index)
        html += htmlSection(sheet.marks[index], index + 1);
    return html + "</html>\n";
}

std::string jsonReport(const MarkSheet& sheet)
{
    QJsonArray games;
    for (const Mark& mark : sheet.marks) {
        games.append(
            QJsonObject{{"name", toQt(mark.submission.name)},
                        {"path", toQt(mark.submission.path)},
                        {"opens", mark.opens},
                        {"won", mark.won == Mark::Won::Yes},
                        {"outOfTime", mark.won == Mark::Won::Unknown},
                        {"why", toQt(mark.reason)},
                        {"autopilot", mark.autopilot ? toQt(verdictName(*mark.autopilot)) : QJsonValue()},
                        {"title", toQt(mark.title)},
                        {"author", toQt(mark.author)},
                        {"problems", textsJson(mark.problems)},
                        {"replays", textsJson(mark.replays)},
                        {"levels", mark.levelCount},
                        {"rules", mark.ruleCount},
                        {"template", mark.origin.empty() ? QJsonValue() : toQt(mark.origin)},
                        {"differences", mark.differences ? textsJson(mark.differences->lines) : QJsonValue()}});
    }
    return QJsonDocument(QJsonObject{{"games", games}, {"skipped", textsJson(sheet.skipped)}}).toJson().toStdString();
}

} // namespace brickloop
