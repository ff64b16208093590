#include "editor/import/sokoban/SokobanLines.h"

#include <QRegularExpression>

#include <algorithm>

namespace brickloop {

namespace {

using LineKind = SokobanLine::Kind;

bool holdsOnly(const QString& text, QStringView letters)
{
    return std::ranges::all_of(text, [&](QChar letter) { return letters.contains(letter); });
}

bool isRow(const QString& text)
{
    return holdsOnly(text, u"#@+pP$*bB. -_\t0123456789()|");
}

bool isMoves(const QString& text)
{
    return holdsOnly(text, u"lrudLRUD 0123456789()[]{}*") && !holdsOnly(text, u" 0123456789()[]{}*");
}

/// As the titles “#12” and “#12.” do.
bool endsInNumber(const QString& row)
{
    return row.back().isDigit() || (row.size() > 1 && row.back() == '.' && row[row.size() - 2].isDigit());
}

/// Without a remark or spaces at its end.
QString rowOf(const QString& line)
{
    QString row = line.left(line.indexOf(';'));
    while (!row.isEmpty() && row.back().isSpace())
        row.chop(1);
    return row;
}

SokobanLine textLine(const QString& line, int number)
{
    static const QRegularExpression property(
        R"(^(title|author|collection|set|comment|comment[-_ ]?end|solution)\s*:\s*)",
        QRegularExpression::CaseInsensitiveOption);
    SokobanLine read{.number = number, .text = line.simplified()};
    read.hasSemicolon = read.text.startsWith(';');
    const auto start =
        std::ranges::find_if(std::as_const(read.text), [](QChar letter) { return letter != ';' && letter != ' '; });
    read.text.remove(0, start - read.text.cbegin());
    if (const QRegularExpressionMatch match = property.match(read.text); match.hasMatch()) {
        const QString key = match.captured(1).toLower();
        read.key = key.endsWith("end") ? "comment-end" : key == "set" ? "collection" : key;
        read.text.remove(0, match.capturedLength());
    }
    read.kind = read.text.isEmpty() && read.key.isEmpty() ? LineKind::Blank : LineKind::Text;
    return read;
}

void markComments(std::vector<SokobanLine>& lines)
{
    auto start = lines.end();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        // A comment of one line has no end, so the next board's comment begins afresh.
        if (line->key == "comment")
            start = line;
        if (line->key != "comment-end" || start == lines.end())
            continue;
        for (auto inside = std::exchange(start, lines.end()) + 1; inside != line; ++inside) {
            inside->kind = LineKind::Text;
            inside->isInComment = true;
        }
    }
}

/// Rows that do not prove a board by themselves, as with a slip in them or no wall, join one that they lie in or touch.
void markDoubtfulRows(std::vector<SokobanLine>& lines, const QStringList& rows)
{
    const auto isBoard = [&](qsizetype index) {
        return index >= 0 && index < rows.size() && lines[index].kind == LineKind::Board;
    };
    const auto mayBeRow = [&](qsizetype index) {
        const QString row = rows[index].trimmed();
        return lines[index].kind == LineKind::Text && !lines[index].isInComment && !row.isEmpty() &&
               (row.front() == '#' || isRow(row)) && !endsInNumber(row);
    };
    const auto mayBeOuterRow = [&](qsizetype index) {
        const QString row = rows[index].trimmed();
        // “## Mill ##” is a title.
        const bool hasWord = !isRow(row) && std::ranges::count_if(row, [](QChar each) { return each.isLetter(); }) > 2;
        return row.front() == '#' ? row.back() == '#' && !hasWord : row.contains('*');
    };
    for (qsizetype start = 0, end = 0; start < rows.size(); start = end + 1) {
        for (end = start; end < rows.size() && mayBeRow(end);)
            ++end;
        const bool isWithin = isBoard(start - 1) && isBoard(end);
        for (qsizetype index = start; index < end && isBoard(index - 1) && (isWithin || mayBeOuterRow(index)); ++index)
            lines[index].kind = LineKind::Board;
        for (qsizetype index = end - 1; index >= start && isBoard(index + 1) && mayBeOuterRow(index); --index)
            lines[index].kind = LineKind::Board;
    }
}

} // namespace

std::vector<SokobanLine> readSokobanLines(const QString& text)
{
    std::vector<SokobanLine> lines;
    QStringList rows;
    int number = 0;
    // Web pages keep a board's shape with spaces that do not break.
    QString plain = QString(text).replace(QChar::Nbsp, ' ');
    // Files that were joined keep the marks at their starts, and DOS's at their ends.
    plain.remove(QChar::ByteOrderMark).remove(QChar(0x1A));
    for (const QString& line : plain.split('\n')) {
        ++number;
        if (line.startsWith("::"))
            continue;
        rows.append(rowOf(line));
        SokobanLine& read = lines.emplace_back(textLine(line, number));
        if (rows.back().contains('#') && isRow(rows.back()) && !endsInNumber(rows.back()))
            read.kind = LineKind::Board;
        else if (isMoves(read.text) && (read.key == "solution" || (read.key.isEmpty() && !read.hasSemicolon)))
            read.kind = LineKind::Moves;
    }
    markComments(lines);
    markDoubtfulRows(lines, rows);
    for (qsizetype index = 0; index < rows.size(); ++index)
        if (lines[index].kind == LineKind::Board)
            lines[index].text = rows[index];
    return lines;
}

} // namespace brickloop
