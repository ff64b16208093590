#include "editor/import/sokoban/RunLengths.h"
#include "gamecore/paint/QtTypes.h"
#include "tests/examples/SokobanFixture.h"

namespace brickloop {

/// On the levels of Debian's cavepacker-data, each a .sok file with its solution in a .sol file.
class SokobanCorpusTest : public QObject, SokobanFixture {
    Q_OBJECT

private Q_SLOTS:
    void everySolutionWinsAndNoneWithoutItsLastMove()
    {
        const QFileInfoList solutions = QDir("/usr/share/games/cavepacker/maps").entryInfoList({"*.sol"});
        if (solutions.isEmpty())
            QSKIP("cavepacker-data is not installed.");
        QCOMPARE(solutions.size(), 1011);
        for (const QFileInfo& solution : solutions) {
            const std::string written = fromQt(toQt(must(readFile(solution.filePath()))).trimmed().toLower());
            std::size_t spent = 0;
            const std::string moves = must(expandRunLengths(written, 100'000, "too long", spent));
            Game game;
            must(importFiles(game, {solution.filePath().chopped(1) + 'k'}));
            QCOMPARE(game.levels.size(), 1U);

            Play play(game);
            press(play, moves.substr(0, moves.size() - 1));
            Play cutShort = play;
            cutShort.run(ticksPerSecond);
            QVERIFY2(!cutShort.world.isOver() && cutShort.variable("stars") == 0, qPrintable(solution.fileName()));
            press(play, moves.substr(moves.size() - 1), 19);
            QVERIFY2(play.world.outcome == Outcome::Won, qPrintable(solution.fileName()));
            QCOMPARE(play.variable("moves"), static_cast<double>(moves.size()));
        }
    }
};

BRICKLOOP_SUITE(SokobanCorpusTest)

} // namespace brickloop

#include "SokobanCorpusTest.moc"
