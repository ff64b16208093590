#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class BlocksTest : public QObject {
    Q_OBJECT

    static constexpr int cellSize = 24;
    static constexpr int glassLayer = 3;
    /// The cells inside the walls.
    static constexpr CellRect well{9, 1, 19, 19};

    const Game m_game = must(loadGame(examplePath("blocks")));

    /// The first stage with only one kind of piece, and with panes at the bottom where the rows have a #.
    Play dealing(const std::string& piece, const Names& rows = {}) const
    {
        Game game = m_game;
        Level level = *game.levels[0];
        for (int row = 0; row < std::ssize(rows); ++row)
            for (int column = 0; column < std::ssize(rows[row]); ++column)
                if (rows[row][column] == '#')
                    level.layers[glassLayer].cells.set(
                        {well.left + column, well.bottom - static_cast<int>(rows.size()) + row}, TileRef::of(0, 0));
        game.levels[0] = level;
        Start start;
        start.overrides["bag"] = must(Variable::parse(game.variables.at("bag").type, join(Names(7, piece), "\n")));
        return Play(game, start);
    }

    /// The rows of the well that hold glass, from the top, each ended by a space.
    static std::string glassOf(const Play& play)
    {
        const CellView cells = play.cellsOfLayer(glassLayer);
        std::string picture;
        for (int row = well.top; row < well.bottom; ++row) {
            std::string line;
            for (int column = well.left; column < well.right; ++column)
                line += cells.at({column, row}).isEmpty() ? '.' : '#';
            if (!picture.empty() || line.find('#') != std::string::npos)
                picture += line + ' ';
        }
        return picture;
    }

    static void tap(Play& play, const Names& inputs)
    {
        for (const std::string& input : inputs)
            play.tap(input);
    }

    static void hold(Play& play, const std::string& input, int ticks) { play.run(ticks, play.holding({input})); }
    static const Sprite& pieceOf(const Play& play) { return *play.first("Piece"); }

    static void lower(Play& play)
    {
        while (pieceOf(play).position != play.first("Shadow")->position)
            hold(play, "down", 1);
    }

private Q_SLOTS:
    void everySevenPiecesAreAllDifferent()
    {
        std::set<std::vector<int>> orders;
        for (int seed = 1; seed <= 5; ++seed) {
            Play play(m_game, {.seed = seed});
            for (int bag = 0; bag < 2; ++bag) {
                std::vector<int> order;
                for (int piece = 0; piece < 7; ++piece) {
                    order.push_back(pieceOf(play).type);
                    const int previewed = play.first("Preview")->drawing;
                    tap(play, Names(piece % 3 == 2 ? 0 : 4, piece % 3 == 0 ? "left" : "right"));
                    tap(play, {"drop"});
                    QCOMPARE(pieceOf(play).drawing, previewed);
                }
                QCOMPARE(std::set(order.begin(), order.end()).size(), 7U);
                orders.insert(order);
            }
        }
        QVERIFY(orders.size() > 5);
    }

    void aPieceTurnsBothWaysAndLandsOnItsShadow()
    {
        for (const auto& [input, picture] : {std::pair{"turn", "....#..... ....##.... ....#..... "},
                                             {"turn back", "....#..... ...##..... ....#..... "}}) {
            Play play = dealing("Tee");
            tap(play, {input});
            QCOMPARE(play.first("Shadow")->position.y, 17.5 * cellSize);
            QCOMPARE(play.first("Shadow")->rotation, pieceOf(play).rotation);
            tap(play, {"drop"});
            QCOMPARE(glassOf(play), picture);
        }
    }

    void everyPieceCanTurnAtEitherWallAndOnTheFloor()
    {
        for (const char* piece : {"Bar", "Square", "Tee", "Hook", "Boot", "Zig", "Zag"}) {
            for (const char* wall : {"left", "right"}) {
                for (const char* turn : {"turn", "turn back"}) {
                    Play play = dealing(piece);
                    for (int quarter = 0; quarter < 8; ++quarter) {
                        tap(play, Names(quarter == 0 ? 5 : 2, wall));
                        if (quarter >= 4)
                            lower(play);
                        const double before = pieceOf(play).rotation;
                        tap(play, {turn});
                        QVERIFY2(pieceOf(play).rotation != before, piece);
                    }
                }
            }
        }
    }

    void aHeldKeyMovesOncePausesAndThenRepeats()
    {
        Play play = dealing("Tee");
        const double start = pieceOf(play).position.x;
        hold(play, "right", 10);
        QCOMPARE(pieceOf(play).position.x, start + cellSize);
        hold(play, "right", 9);
        QCOMPARE(pieceOf(play).position.x, start + 4 * cellSize);
        play.run(1, play.holding({"right", "drop"}));
        hold(play, "right", 3);
        QCOMPARE(pieceOf(play).position.x, start + cellSize);
    }

    void noTapIsLostAsALineClears()
    {
        Play play = dealing("Bar", {"###....###"});
        hold(play, "drop", 1);
        QCOMPARE(play.variable("lines"), 1);
        for (const char* input : {"left", "drop"})
            hold(play, input, 1);
        QCOMPARE(glassOf(play), "..####.... ");
    }

    void aRestingPieceCanSlideForAMomentButNotForEver()
    {
        Play play = dealing("Square", {"####......", "##........", "##........"});
        lower(play);
        play.run(20);
        tap(play, {"left"});
        play.run(20);
        tap(play, {"left"});
        play.run(30);
        QCOMPARE(glassOf(play), "####...... ####...... ####...... ");

        lower(play);
        const SpriteId restless = pieceOf(play).id;
        for (int turns = 0; turns < 40; ++turns)
            tap(play, {"turn"});
        QVERIFY(pieceOf(play).id != restless);
    }

    void linesScoreMoreTogetherAndWhatIsAboveComesDown()
    {
        const std::string full = "#####.####";
        const std::string open = "#.###.####";
        const auto scoreOf = [&](const Names& rows, const std::string& left) {
            Play play = dealing("Bar", rows);
            tap(play, {"turn", "drop"});
            return glassOf(play) == left ? play.variable("score") : -1;
        };
        const std::string rest = "#.######## ";
        const double none = scoreOf({open, open, open, open}, rest + rest + rest + rest);
        QVERIFY(none > 0);
        QCOMPARE(scoreOf({open, open, full, open}, rest + rest + rest), none + 100);
        QCOMPARE(scoreOf({"#.........", full, open, full, open}, "#......... " + rest + rest), none + 300);
        QCOMPARE(scoreOf({full, open, full, full}, rest), none + 600);
        QCOMPARE(scoreOf({full, full, full, full}, ""), none + 1000);
    }

    void aPieceIsHeldOnlyOnceUntilTheNextLands()
    {
        Play play(m_game);
        const int first = pieceOf(play).type;
        tap(play, {"hold"});
        const int second = pieceOf(play).type;
        QVERIFY(second != first);
        tap(play, {"hold"});
        QCOMPARE(pieceOf(play).type, second);
        tap(play, {"drop", "hold"});
        QCOMPARE(pieceOf(play).type, first);
    }

    void randomKeysAddFourPanesForEachPieceUntilTheWellIsFull()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            Play play(m_game, {.level = seed % 10, .seed = seed});
            Random random(seed);
            const auto panes = [&] { return std::ranges::count(glassOf(play), '#') + 10 * play.variable("lines"); };
            for (int turn = 0; turn < 5000 && !play.world.isOver(); ++turn) {
                const double before = panes();
                QCOMPARE(play.count("Piece"), 1);
                play.run(1, {.held = static_cast<std::uint32_t>(random.between(0, 70))});
                QVERIFY(panes() == before || panes() == before + 4);
            }
            QCOMPARE(play.world.fault, "");
            QCOMPARE(play.world.outcome, Outcome::Lost);
        }
    }

    void eachStageIsFaster()
    {
        double lastSpeed = 0;
        for (int level = 0; level < std::ssize(m_game.levels); ++level) {
            const Play play(m_game, {.level = level});
            QVERIFY(play.variable("rowsPerSecond") > lastSpeed);
            lastSpeed = play.variable("rowsPerSecond");
        }
    }
};

BRICKLOOP_SUITE(BlocksTest)

} // namespace brickloop

#include "BlocksTest.moc"
