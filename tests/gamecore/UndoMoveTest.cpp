#include "gamecore/playback/TimeMachine.h"
#include "gamecore/playback/Why.h"
#include "gamecore/sim/UndoHistory.h"
#include "tests/gamecore/GridGame.h"

namespace brickloop {
namespace {

/// Hero pushes crates, counts its moves in `a`, breaks gems, destroys goals and leaves sparks at random.
Game undoable(const Names& map, const std::string& trigger = R""("kind": "pressed")"")
{
    Game game = gridGame(map, R""(, "pushes": "Crate")"", counting("a", R""("kind": "left-cell")"") + R""(,
        {"when": {"kind": "entered-cell"}, "if": "tileIs(self.x, self.y, '#gem')", "do": [{"kind": "break-tile", "x": "self.x", "y": "self.y"},
            {"kind": "spawn", "type": "Spark", "x": "random(0, 99)"}, {"kind": "add", "variable": "word", "value": "'o'"}]},
        {"when": {"kind": "collision", "with": "Goal"}, "do": [{"kind": "destroy", "target": "other"}]})"");
    game.rules = rulesFromJson(withText(R""({"when": {$, "input": "undo"}, "do": [{"kind": "undo-move"}]})"", trigger));
    return game;
}

/// All the state that an undo must restore, as a text.
std::string boardOf(const Play& play)
{
    std::string board = play.shown("a") + play.shown("word") + std::to_string(play.world.random.state());
    for (const Sprite& sprite : play.world.sprites)
        board += fmt::format(" {}:{},{}", sprite.type, sprite.position.x, sprite.position.y);
    for (int row = 0; row < 9; ++row)
        for (int column = 0; column < 12; ++column)
            board += groundAt(play, {column, row}).isEmpty() ? '.' : '#';
    return board + fmt::format("{}", play.world.tileCounts.back());
}

int undoableIn(const Play& play)
{
    return play.world.undoHistory ? play.world.undoHistory->count : 0;
}

} // namespace

class UndoMoveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUndoRestoresSpritesCellsAndVariablesExactly()
    {
        QVERIFY(rc::check([] {
            Play play(undoable(anyGridMap("#$$oo.")));
            std::vector<std::string> boards{boardOf(play)};
            for (const char key : anyLetters("lrudz", 40)) {
                const double moves = play.variable("a");
                press(play, {&key, 1}, 10);
                if (key == 'z' && boards.size() > 1)
                    boards.pop_back();
                else if (play.variable("a") > moves)
                    boards.push_back(boardOf(play));
                RC_ASSERT(boardOf(play) == boards.back());
                RC_ASSERT(undoableIn(play) == std::ssize(boards) - 1);
            }
        }));
    }

    void undosKeepTheirOrderAmongMovesAtAnyPace()
    {
        QVERIFY(rc::check([] {
            Game game = undoable(anyGridMap("#$$oo.F"));
            setBlocks(game, "Foe", R""({"kind": "grid", "mode": "in-turns"}, {"kind": "bounce", "off": "Crate"})"",
                      R""({"when": {"kind": "created"}, "do": [{"kind": "go", "way": "left"}]})"");
            const std::string keys = anyLetters("lrudz", 60);
            Play slow(game);
            Play quick(game);
            press(slow, keys, 10);
            const int longestGap = anyInteger(0, 4);
            for (const char& key : keys)
                press(quick, {&key, 1}, anyInteger(0, longestGap));
            quick.run(10);
            RC_ASSERT(boardOf(quick) == boardOf(slow));
        }));
    }

    void anUndoQueuesBehindEarlierPresses()
    {
        Play play(undoable({"@ ", "  "}));
        play.run(1, play.holding({"right", "down", "undo"}));
        play.run(20);
        QCOMPARE(cellsOf(play), "1,0");
    }

    void aHeldUndoPausesAndThenRepeats()
    {
        for (const char* trigger : {R""("kind": "held")"", R""("kind": "held", "interval": "0.25")""}) {
            Play play(undoable({"@       "}, trigger));
            press(play, "rrrrrr");
            play.run(12, play.holding({"undo"}));
            QCOMPARE(cellsOf(play), "5,0");
            play.run(70, play.holding({"undo"}));
            QCOMPARE(cellsOf(play), "0,0");
        }
    }

    void twoHeroesOnTheSameKeysMakeOneMoveAndUndoOne()
    {
        Game game = undoable({"@   ", "@ # "});
        game.types[0].edit().rules = std::exchange(game.rules, {});
        Play play(game);
        press(play, "rrrz", 1);
        QCOMPARE(cellsOf(play), "2,0 1,1");
    }

    void aGameWithoutAGridMarksItsMoves()
    {
        Game game = undoable({"@"});
        setBlocks(game, "Hero", "", R""({"when": {"kind": "pressed", "input": "fire"}, "do": [
                {"kind": "add", "variable": "a", "value": "1"}, {"kind": "mark-move"},
                {"kind": "wait", "seconds": "1", "do": [{"kind": "add", "variable": "b", "value": "1"}]}]},
            {"when": {"kind": "undone"}, "do": [{"kind": "set", "variable": "word", "value": "undoableMoves + '/' + undoneMoves"}]})"");
        Play play(game);
        press(play, "fffz", 5);
        QCOMPARE(play.variable("a"), 2.0);
        QCOMPARE(play.shown("word"), "2/1");
        // The wait of the move that was undone never ends, and the others do.
        play.run(200);
        QCOMPARE(play.variable("b"), 2.0);
    }

    void aChoiceInAMessageCanUndo()
    {
        Game game = undoable({"@^"});
        setBlocks(game, "Hero", R""({"kind": "grid", "right": "right"})"", R""({"when": {"kind": "entered-cell"},
            "do": [{"kind": "show-message", "text": "Ouch", "speed": 0, "do": [{"kind": "undo-move"}]}]})"");
        Play play(game);
        press(play, "r", 60);
        QVERIFY(play.world.dialogue);
        press(play, "f");
        QVERIFY(!play.world.dialogue);
        QCOMPARE(cellsOf(play), "0,0");
    }

    void anIdIsNeverGivenOutTwice()
    {
        Play play(undoable({"@o"}));
        press(play, "r");
        const SpriteId first = play.first("Spark")->id;
        press(play, "zr");
        QCOMPARE(play.count("Spark"), 1);
        QVERIFY(play.first("Spark")->id > first);
    }

    void theOldestMovesGoAndCopiesShareTheRest()
    {
        Names map(21, std::string(20, '$'));
        map[0] = "@" + std::string(19, ' ');
        Play play(undoable(map));
        const std::size_t bytes = play.world.bytes();
        for (int round = 0; round < 600; ++round)
            press(play, "rl", 0);
        QCOMPARE(undoableIn(play), limits::undoMoves);
        QVERIFY(play.world.bytes() < bytes + 1000);
        QVERIFY(play.world.undoHistory->bytes < limits::undoMoves * bytes / 10);

        Play copy = play;
        press(copy, "z");
        QCOMPARE(undoableIn(copy), limits::undoMoves - 1);
        QCOMPARE(undoableIn(play), limits::undoMoves);
    }

    void aGameThatCannotUndoKeepsNoMoves()
    {
        Play play(gridGame({"@  "}));
        press(play, "rr");
        QVERIFY(!play.world.undoHistory);
    }

    void theTimeMachineFollowsAnUndo()
    {
        const Play play(undoable({"@.o"}));
        TimeMachine machine = must(TimeMachine::begin(play.program, {}));
        for (const char* key : {"right", "right", "undo", "undo"})
            for (int tick = 0; tick < 20; ++tick)
                machine.advance(play.holding(tick == 0 ? Names{key} : Names()));
        const SpriteId spark = machine.world().lastId;
        QCOMPARE(machine.vanished(), std::vector{spark});
        QCOMPARE(whyGone(machine, spark)->tick, 41);
        QCOMPARE(whyValue(machine, "a")->tick, 61);
        const std::string hash = machine.world().hash();
        machine.seek(30);
        machine.seek(80);
        QCOMPARE(machine.world().hash(), hash);
    }
};

BRICKLOOP_SUITE(UndoMoveTest)

} // namespace brickloop

#include "UndoMoveTest.moc"
