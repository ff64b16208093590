#include "editor/import/sokoban/SokobanSections.h"

#include <QRegularExpression>

#include <algorithm>

namespace brickloop {

namespace {

/// Where a set keeps its titles. Text between two boards could be of either, so the ends of the file decide.
enum class TitleStyle { LineAbove, PropertyAbove, LineBelow };

bool isBlankLine(const SokobanLine& line)
{
    return line.kind == SokobanLine::Kind::Blank;
}

bool isTitleProperty(const SokobanLine& line)
{
    return line.key == "title" && !line.isInComment;
}

SokobanLines withoutBlankEnd(SokobanLines lines)
{
    while (!lines.empty() && isBlankLine(lines.back()))
        lines = lines.first(lines.size() - 1);
    return lines;
}

/// Where the run of lines that are not blank, and that ends at `end`, begins.
std::size_t startOfParagraph(SokobanLines lines, std::size_t end)
{
    while (end > 0 && !isBlankLine(lines[end - 1]))
        --end;
    return end;
}

/// Whether the “Title:” lines are of the boards below them.
bool hasPropertiesAbove(std::span<const SokobanLines> gaps)
{
    const auto hasTitle = [](SokobanLines gap) { return std::ranges::any_of(gap, isTitleProperty); };
    if (hasTitle(gaps.back()))
        return false;
    // The last board may just have none, so a title that touches one board and not the other says more.
    int above = 0;
    for (const SokobanLines gap : gaps.subspan(1, gaps.size() - 2))
        above += static_cast<int>(hasTitle(gap.subspan(startOfParagraph(gap, gap.size())))) -
                 static_cast<int>(hasTitle({gap.begin(), std::ranges::find_if(gap, isBlankLine)}));
    return above != 0 ? above > 0 : hasTitle(gaps.front()) && hasTitle(gaps[gaps.size() - 2]);
}

/// Whether each board's title is the first line of text below it.
bool hasTitleLinesBelow(std::span<const SokobanLines> gaps)
{
    const auto lineBelow = [](SokobanLines gap) {
        const auto line = std::ranges::find_if_not(gap, isBlankLine);
        return line != gap.end() && line->kind == SokobanLine::Kind::Text && line->key.isEmpty() ? &*line : nullptr;
    };
    const auto below = gaps.subspan(1);
    const SokobanLines above = withoutBlankEnd(gaps.front());
    if (!std::ranges::all_of(below, lineBelow) || (!above.empty() && isNumberedTitle(above.back())))
        return false;
    if (std::ranges::all_of(below, [&](SokobanLines gap) { return isNumberedTitle(*lineBelow(gap)); }))
        return true;
    const auto isStraightBelow = [&](SokobanLines gap) {
        return lineBelow(gap) == &gap.front() && (gap.front().hasSemicolon || (above.empty() && below.size() > 1));
    };
    const auto endsInHeading = [](SokobanLines gap) { return startOfParagraph(gap, withoutBlankEnd(gap).size()) > 0; };
    const bool isFirstTitled =
        !above.empty() && (above.size() == gaps.front().size() ||
                           (below.size() > 1 && std::all_of(below.begin(), below.end() - 1, endsInHeading)));
    return !isFirstTitled && std::ranges::all_of(below, isStraightBelow);
}

/// `gaps` are what lies before, between and after the boards.
TitleStyle styleOf(std::span<const SokobanLines> gaps)
{
    if (hasPropertiesAbove(gaps))
        return TitleStyle::PropertyAbove;
    return hasTitleLinesBelow(gaps) ? TitleStyle::LineBelow : TitleStyle::LineAbove;
}

/// The index in the gap before a board at which that board's heading begins.
std::size_t startOfHeading(SokobanLines gap, TitleStyle style, bool isFirst)
{
    const SokobanLines lines = withoutBlankEnd(gap);
    if (lines.empty() || style == TitleStyle::LineBelow)
        return gap.size();
    if (style == TitleStyle::PropertyAbove)
        for (std::size_t index = lines.size(); index-- > 0;)
            if (isTitleProperty(lines[index])) {
                const std::size_t start = startOfParagraph(lines, index);
                return start > 0 ? start : index;
            }

    const std::size_t start = startOfParagraph(lines, lines.size());
    const SokobanLine& first = lines[start];
    const bool standsApart = start > 0 || isFirst;
    const bool touchesBoard = lines.size() == gap.size();
    if (start + 1 == lines.size()) {
        // Moves may spell a word, such as “Dull”. Those that are meant have a caption, or follow their board at once.
        const bool isWord = first.kind == SokobanLine::Kind::Text || (standsApart && touchesBoard);
        const bool isRemarkOnLast = !standsApart && !touchesBoard && first.hasSemicolon && !isNumberedTitle(first);
        return first.key.isEmpty() && isWord && !isRemarkOnLast ? start : gap.size();
    }
    for (std::size_t index = lines.size(); index-- > start;)
        if (isNumberedTitle(lines[index]) && (standsApart || touchesBoard))
            return index;
    const auto isOfOthers = [](const SokobanLine& line) {
        return line.kind == SokobanLine::Kind::Moves || line.key == "collection";
    };
    const bool isHeading = standsApart && first.key.isEmpty() && (touchesBoard || (first.hasSemicolon && !isFirst));
    return isHeading && std::ranges::none_of(lines.subspan(start), isOfOthers) ? start : gap.size();
}

/// A line of “#” that only sets text apart.
bool isRuledLine(SokobanLines rows)
{
    return rows.size() == 1 && rows.front().text.trimmed().count('#') == rows.front().text.trimmed().size();
}

} // namespace

bool isNumberedTitle(const SokobanLine& line)
{
    static const QRegularExpression numbered(R"(^(?:(?:level|puzzle|maze):? ?#?\d+\b|#?\d+\.?(?:$| ['"])))",
                                             QRegularExpression::CaseInsensitiveOption);
    return line.key.isEmpty() && !line.isInComment && numbered.match(line.text).hasMatch();
}

SokobanSections SokobanSections::of(SokobanLines lines)
{
    const auto isBoardLine = [](const SokobanLine& line) { return line.kind == SokobanLine::Kind::Board; };
    SokobanSections sections;
    std::vector<SokobanLines> gaps;
    auto gapStart = lines.begin();
    for (auto end = lines.begin(); end != lines.end();) {
        const auto start = std::find_if(end, lines.end(), isBoardLine);
        end = std::find_if_not(start, lines.end(), isBoardLine);
        if (start == end || isRuledLine({start, end}))
            continue;
        gaps.emplace_back(std::exchange(gapStart, end), start);
        sections.puzzles.push_back({.board = {start, end}});
    }
    gaps.emplace_back(gapStart, lines.end());
    if (sections.puzzles.empty())
        return sections;

    const TitleStyle style = styleOf(gaps);
    for (std::size_t index = 0; index < sections.puzzles.size(); ++index) {
        const std::size_t start = startOfHeading(gaps[index], style, index == 0);
        (index == 0 ? sections.header : sections.puzzles[index - 1].notes) = gaps[index].first(start);
        sections.puzzles[index].heading = gaps[index].subspan(start);
    }
    sections.puzzles.back().notes = gaps.back();
    if (style == TitleStyle::LineBelow)
        for (Puzzle& puzzle : sections.puzzles) {
            const auto title = std::ranges::find_if_not(puzzle.notes, isBlankLine);
            puzzle.heading = {title, title + 1};
            puzzle.notes = {title + 1, puzzle.notes.end()};
        }
    return sections;
}

} // namespace brickloop
