#include "gamecore/storage/GameStore.h"
#include "tests/examples/SokobanFixture.h"

namespace brickloop {

class CratesTest : public QObject, SokobanFixture {
    Q_OBJECT

    static Play crates(int level) { return Play(must(loadGame(examplePath("crates"))), {.level = level}); }

private Q_SLOTS:
    void parOfEachLevelIsItsFewestMoves()
    {
        Play play = crates(0);
        QCOMPARE(play.program->game.levels.size(), 12U);
        for (int level = 0; level < 12; ++level) {
            QCOMPARE(play.world.level, level);
            const std::string moves = fewestMoves(play);
            QCOMPARE(play.variableOf(*play.first("Porter"), "par"), static_cast<double>(moves.size()));
            press(play, moves);
            play.run(70);
        }
        QCOMPARE(play.world.outcome, Outcome::Won);
        QCOMPARE(play.variable("stars"), 36);
    }

    void moreMovesEarnFewerStars()
    {
        for (const auto& [moves, stars] : {std::pair("rrrr", 3), {"lrrrrr", 2}, {"lrlrrrrr", 1}}) {
            Play play = crates(0);
            press(play, moves, 10);
            QCOMPARE(play.variable("stars"), stars);
        }
    }

    void blockedStepThudsAndCostsNoMove()
    {
        Play play = crates(2);
        const QString start = boardOf(play);
        QCOMPARE(play.run(1, inputOfMove(play, 'l')), Names{"Puzzle bump"});
        QCOMPARE(boardOf(play), start);
        // The second push would move two crates.
        press(play, "r", 10);
        QCOMPARE(play.run(1, inputOfMove(play, 'r')), Names{"Puzzle bump"});
        QCOMPARE(play.variable("moves"), 1);
    }

    void undoTakesBackEachMoveWithItsCountAndLook()
    {
        Play play = crates(2);
        const auto state = [&] {
            QString text = boardOf(play) + QString::number(play.variable("moves"));
            for (const Sprite* crate : play.sprites("Puzzle crate"))
                text += QString(" %1").arg(crate->drawing);
            return text;
        };
        const QString start = state();
        QStringList states;
        for (const char move : fewestMoves(play).substr(0, 12)) {
            states.append(state());
            press(play, {&move, 1}, 10);
        }
        while (!states.isEmpty()) {
            press(play, "z", 3);
            QCOMPARE(state(), states.takeLast());
        }
        press(play, "z", 3);
        QCOMPARE(state(), start);
    }

    void restartBeginsAgainAndLosesNoPress()
    {
        Play play = crates(0);
        press(play, "rr");
        press(play, "x", 0);
        QCOMPARE(boardOf(play), boardOf(crates(0)));
        press(play, "rrrr", 10);
        QCOMPARE(play.variable("moves"), 4);
        QCOMPARE(play.variable("stars"), 3);
    }

    void solvedPuzzleStaysSolvedWhileThePorterCheers()
    {
        Play play = crates(0);
        press(play, "rrrr", 8);
        const QString solved = boardOf(play);
        QVERIFY(play.world.effects.size() >= 2);
        press(play, "lzx", 3);
        QCOMPARE(boardOf(play), solved);
        play.run(60);
        QCOMPARE(play.world.level, 1);
        QCOMPARE(play.variable("moves"), 0);
        QCOMPARE(play.shown("result"), "★★★  Solved in 4 moves");
    }
};

BRICKLOOP_SUITE(CratesTest)

} // namespace brickloop

#include "CratesTest.moc"
