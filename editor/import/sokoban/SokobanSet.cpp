#include "editor/import/sokoban/SokobanSet.h"

#include "editor/import/common/PlainText.h"
#include "editor/import/sokoban/RunLengths.h"
#include "editor/import/sokoban/SokobanSections.h"
#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

namespace brickloop {

namespace {

constexpr qsizetype mostSetLines = 300'000;
constexpr std::size_t mostSetSquares = 5'000'000;
constexpr int mostSetBoxes = 200'000;
constexpr std::size_t mostSolutionMoves = 100'000;
constexpr std::size_t mostSetMoves = 5'000'000;
constexpr qsizetype longestTitle = 200;
/// In UTF-16 units, so that a set's and a level's together stay within the limit of a text.
constexpr qsizetype longestComment = 1'500;
constexpr std::size_t mostBoardsNamed = 20;

/// What the text around a board, or at the top of the file, says.
struct Caption {
    QString title;
    QString author;
    QString collection;
    QStringList comments;

    void add(const SokobanLine& line)
    {
        QString* const property = line.isInComment           ? nullptr
                                  : line.key == "title"      ? &title
                                  : line.key == "author"     ? &author
                                  : line.key == "collection" ? &collection
                                                             : nullptr;
        if (property && property->isEmpty())
            *property = line.text;
        else if (!line.text.isEmpty() && line.kind != SokobanLine::Kind::Board)
            comments.append(line.text);
    }
};

/// Removes and returns the first line, if it may be a title.
const SokobanLine* takeTitleLine(SokobanLines& lines)
{
    if (lines.empty() || !lines.front().key.isEmpty() || lines.front().kind == SokobanLine::Kind::Blank)
        return nullptr;
    return &std::exchange(lines, lines.subspan(1)).front();
}

class SetReader {
public:
    explicit SetReader(ImportJob& job) : m_job(job) {}

    SokobanSet read(const SokobanSections& sections)
    {
        Caption header;
        for (const SokobanLine& line : sections.header)
            header.add(line);
        const Origin file{m_job.path};
        m_set = {shortened(header.collection.isEmpty() ? header.title : header.collection, longestTitle, file),
                 shortened(header.author, longestTitle, file),
                 shortened(header.comments.join(' '), longestComment, file)};
        const int total = static_cast<int>(sections.puzzles.size());
        for (int index = 0; index < total; ++index) {
            m_job.advance(index, total);
            readPuzzle(sections.puzzles[index], index + 1);
        }
        if (m_set.puzzles.empty())
            m_faults.front().first.fail(
                total > 1 ? localized("{} No other level can be played either.", m_faults.front().second)
                          : m_faults.front().second);
        for (std::size_t index = 0; index < std::min(m_faults.size(), mostBoardsNamed); ++index)
            m_job.note(m_faults[index].first, localized("{} It was left out.", m_faults[index].second));
        if (m_faults.size() > mostBoardsNamed)
            m_job.note(
                localized("More levels that cannot be played were left out: {}.", m_faults.size() - mostBoardsNamed));
        return std::move(m_set);
    }

private:
    Origin originOf(const SokobanLine& line) const { return {m_job.path, line.number}; }

    std::string shortened(const QString& text, qsizetype longest, const Origin& origin) const
    {
        if (text.size() <= longest)
            return fromQt(text);
        m_job.note(origin, localized("A text was cut to {} letters.", longest));
        return fromQt(text.left(longest - (text[longest - 1].isHighSurrogate() ? 1 : 0)));
    }

    void checkTotal(std::size_t count, std::size_t most, std::string_view what) const
    {
        if (count > most)
            Origin{m_job.path}.fail(
                localized("The set has more than the limit of {} {}. Split it.", most, localized(what)));
    }

    Result<SokobanBoard> readBoard(SokobanLines rows)
    {
        constexpr std::size_t tabStop = 8;
        // Room for the largest board with as much floor around it.
        constexpr std::size_t longest = std::size_t{4} * SokobanBoard::longestSide * SokobanBoard::longestSide;
        std::string text;
        for (const SokobanLine& line : rows) {
            std::string row;
            for (const QChar letter : line.text) {
                if (letter == '\t')
                    row.append(tabStop - row.size() % tabStop, ' ');
                else if (letter.unicode() > '~' || letter.unicode() < ' ')
                    return failure("“{}” in line {} is no part of a board", fromQt(QString(letter)), line.number);
                else
                    row += letter.toLatin1();
            }
            if (line.text.contains('\t'))
                m_job.note(originOf(line),
                           localized("A tab in a board was read as floor up to the next multiple of 8 columns."));
            std::size_t spent = 0;
            const Result<std::string> expanded =
                expandRunLengths(row, longest - std::min(longest, text.size()), SokobanBoard::tooLarge(), spent);
            checkTotal(m_expanded += spent, mostSetSquares, translatable("squares"));
            if (!expanded)
                return failure(expanded.error());
            text += expanded->ends_with('|') ? *expanded : *expanded + '|';
        }
        Result<SokobanBoard> board = SokobanBoard::read(text, m_squares);
        checkTotal(m_squares, mostSetSquares, translatable("squares"));
        return board;
    }

    /// Keeps the moves if they solve the puzzle in fewer moves than any solution so far.
    void tryMoves(SokobanSet::Puzzle& puzzle, SokobanLines lines)
    {
        QString written;
        for (const SokobanLine& line : lines)
            written += line.text;
        // The star marks how far a saved game had come.
        const Result<std::string> moves =
            expandRunLengths(fromQt(written.toLower().remove(' ').remove('*')), mostSolutionMoves,
                             localized("they are more than the limit of {}", mostSolutionMoves), m_moves);
        checkTotal(m_moves += written.size(), mostSetMoves, translatable("saved moves"));
        const bool isForward = moves && moves->find_first_not_of("lrud") == std::string::npos;
        const std::string_view solution = isForward ? puzzle.board.solvingPart(*moves) : "";
        if (solution.empty())
            m_job.note(originOf(lines.front()),
                       localized("Saved moves were left out: {}.",
                                 !moves      ? moves.error()
                                 : isForward ? localized("they do not solve their level")
                                             : localized("they are of a game in reverse, or with several pushers")));
        else if (puzzle.solution.empty() || solution.size() < puzzle.solution.size())
            puzzle.solution = solution;
    }

    /// `puzzle` is null for a board that cannot be played.
    void readNotes(SokobanLines lines, Caption& caption, SokobanSet::Puzzle* puzzle)
    {
        static const QRegularExpression aboutMoves("solution|snapshot|save", QRegularExpression::CaseInsensitiveOption);
        const auto isMovesLine = [](const SokobanLine& line) { return line.kind == SokobanLine::Kind::Moves; };
        bool isPastMoves = false;
        for (auto line = lines.begin(); line != lines.end();) {
            const auto next = line + 1;
            if (isMovesLine(*line)) {
                const auto end = std::find_if(next, lines.end(), [&](const SokobanLine& each) {
                    return !isMovesLine(each) || !each.key.isEmpty();
                });
                if (puzzle)
                    tryMoves(*puzzle, {line, end});
                isPastMoves = true;
                line = end;
                continue;
            }
            // Plain text after moves tells of them, such as who found them and when.
            const bool isOfMoves =
                isPastMoves || (next != lines.end() && isMovesLine(*next) && line->text.contains(aboutMoves));
            if (!isOfMoves || !line->key.isEmpty() || line->isInComment)
                caption.add(*line);
            line = next;
        }
    }

    void readPuzzle(SokobanSections::Puzzle section, int number)
    {
        const Origin origin = originOf(section.board.front());
        Result<SokobanBoard> board = readBoard(section.board);
        SokobanSet::Puzzle puzzle{.number = number};
        if (board)
            puzzle.board = std::move(*board);

        const SokobanLine* titleLine = takeTitleLine(section.heading);
        if (!titleLine && !section.notes.empty() && section.notes.front().hasSemicolon)
            titleLine = takeTitleLine(section.notes);
        Caption caption;
        for (const SokobanLine& line : section.heading)
            caption.add(line);
        readNotes(section.notes, caption, board ? &puzzle : nullptr);
        if (titleLine && caption.title.isEmpty())
            caption.title = titleLine->text;
        else if (titleLine && !isNumberedTitle(*titleLine))
            caption.comments.prepend(titleLine->text);

        puzzle.title = shortened(caption.title, longestTitle, origin);
        if (!board) {
            m_faults.emplace_back(origin, puzzle.title.empty()
                                              ? localized("Level {}: {}.", number, board.error())
                                              : localized("Level {}, “{}”: {}.", number, puzzle.title, board.error()));
            return;
        }
        checkTotal(m_boxes += puzzle.board.boxes, mostSetBoxes, translatable("boxes"));
        if (puzzle.board.boxesOffGoals == 0)
            m_job.note(
                origin,
                localized("A level starts with every box on a goal. It is won when they all are again, after a push."));
        puzzle.author = caption.author.isEmpty() ? m_set.author : shortened(caption.author, longestTitle, origin);
        puzzle.comment = shortened(caption.comments.join(' '), longestComment, origin);
        m_set.puzzles.push_back(std::move(puzzle));
    }

    ImportJob& m_job;
    SokobanSet m_set;
    std::vector<std::pair<Origin, std::string>> m_faults;
    std::size_t m_expanded = 0;
    std::size_t m_squares = 0;
    std::size_t m_boxes = 0;
    std::size_t m_moves = 0;
};

} // namespace

SokobanSet readSokobanSet(ImportJob& job, std::string_view content)
{
    const Origin file{job.path};
    const QString text = decodePlainText(content);
    if (text.contains(QChar::Null))
        file.fail(localized("This is not a text file, or it is UTF-16 with no byte order mark. Save it as UTF-8."));
    if (text.count('\n') > mostSetLines)
        file.fail(localized("The set has more than the limit of {} lines. Split it.", mostSetLines));
    const std::vector<SokobanLine> lines = readSokobanLines(text);
    const SokobanSections sections = SokobanSections::of(lines);
    if (sections.puzzles.empty())
        file.fail(localized(
            "There is no Sokoban board in it. One is drawn with # for a wall, @ for the pusher, $ for a box and "
            ". for a goal."));
    if (sections.puzzles.size() > limits::itemsOfAKind)
        file.fail(localized("The set has more than the limit of {} levels. Split it.", limits::itemsOfAKind));
    return SetReader(job).read(sections);
}

bool holdsSokobanBoard(std::string_view content)
{
    // A row with the pusher between walls.
    static const QRegularExpression row(R"(#[-_ .$*\d]*+[@+][-_ .$*\d]*+#)");
    return decodePlainText(content).contains(row);
}

} // namespace brickloop
