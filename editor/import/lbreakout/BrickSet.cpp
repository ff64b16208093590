#include "editor/import/lbreakout/BrickSet.h"

#include "editor/import/common/Format.h"
#include "editor/import/common/PlainText.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"

#include <QFileInfo>
#include <QStringList>

namespace brickloop {

namespace {

class BoardReader {
public:
    explicit BoardReader(std::string_view content)
        : m_lines(decodePlainText(content).split('\n')), m_next(m_lines.value(0).startsWith("Version:") ? 1 : 0)
    {
    }

    /// Blank lines cannot be dropped beforehand, because the last row of bonuses may be all spaces.
    bool atEnd() const
    {
        return std::all_of(m_lines.begin() + std::min(m_next, m_lines.size()), m_lines.end(),
                           [](const QString& line) { return line.trimmed().isEmpty(); });
    }

    bool isAtBoard() const { return m_lines.value(m_next).startsWith("Level:"); }

    Result<BrickSet::Board> board()
    {
        if (!isAtBoard())
            return expected("“Level:”");
        BrickSet::Board result{fromQt(m_lines.value(m_next + 1).trimmed()),
                               fromQt(m_lines.value(m_next + 2).trimmed())};
        m_next += 3;
        return grid("Bricks:", result.bricks).and_then([&] { return grid("Bonus:", result.bonuses); }).map([&] {
            return result;
        });
    }

private:
    tl::unexpected<std::string> expected(std::string_view what) const
    {
        return atEnd() ? failure("the file ends where {} should be", what)
                       : failure("line {} should be {}", m_next + 1, what);
    }

    Result<> grid(const char* keyword, Names& rows)
    {
        if (!m_lines.value(m_next).startsWith(keyword))
            return expected(fmt::format("“{}”", keyword));
        for (++m_next; std::ssize(rows) < BrickSet::rows; ++m_next) {
            if (m_lines.value(m_next).size() < BrickSet::columns)
                return expected(localized("a row of {} characters", BrickSet::columns));
            rows.push_back(m_lines[m_next].left(BrickSet::columns).toLatin1().toStdString());
        }
        return {};
    }

    QStringList m_lines;
    qsizetype m_next;
};

/// Reads as far as LBreakout itself would, and notes where that is short of the end.
Result<BrickSet> parseBrickSet(std::string_view content, const CancelCheck& checkCancelled)
{
    BoardReader reader(content);
    if (!reader.isAtBoard())
        return failure(
            "This is not an image, a sound or an LBreakout level set, which begins with “Version:” or “Level:”.");
    BrickSet set;
    while (!reader.atEnd()) {
        checkCancelled();
        Result<BrickSet::Board> board = reader.board();
        if (!board && set.boards.empty())
            return failure("The first level is damaged: {}.", board.error());
        if (!board) {
            set.notes.push_back(localized("Left out everything after level {}, as LBreakout does: {}.",
                                          set.boards.size(), board.error()));
            break;
        }
        set.boards.push_back(std::move(*board));
    }
    return set;
}

void importLevels(ImportJob& job)
{
    // All sets share one kit of types and rules.
    job.isUpdatable = false;
    const Origin origin{job.path};
    BrickSet set = origin.require(parseBrickSet(orFault(readFile(job.path, limits::textBytes)), job.cancelCheck()));
    set.name = fromQt(QFileInfo(job.path).fileName());
    job.noteLevel(static_cast<int>(job.game.levels.size()));
    origin.require(addBrickSet(job.game, set, job.imported.notes, job.cancelCheck()));
}

/// The sets have no suffix.
const ImportFormatRegistration brickSetFormat({
    .title = "LBreakout sets",
    .import = [](ImportSource& source) { importLevels(source.job); },
    .recognizes = [](ImportSource& source) { return !source.isJson() && !source.isXml(); },
    .isFallback = true,
});

} // namespace

} // namespace brickloop
