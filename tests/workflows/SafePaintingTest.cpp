#include "editor/document/ItemEdits.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// The tools keep sprites inside the level, and spare its HUD and its paddle.
class SafePaintingTest : public QObject {
    Q_OBJECT

    static Rect boundsOfPositions(const std::vector<Placement>& placements)
    {
        Rect spread = Rect::at(placements.at(0).position());
        for (const Placement& placement : placements)
            spread = spread.united(Rect::at(placement.position()));
        return spread;
    }

private Q_SLOTS:
    void nothingIsPaintedWhereItCannotBeCleared()
    {
        Studio studio(templateGame("breakout"));
        studio.clickButton("Add Level");
        studio.dragFrom({100, 110}, {100, 110});
        studio.expect([&](QDialog&) { studio.enter("HELLO THERE"); });
        studio.press(Qt::Key_T);
        studio.clickAt({300, 50});
        QCOMPARE(boundsOfPositions(studio.placements()), (Rect{20, 50, 620, 110}));

        studio.clickItem("Sprite types", "Blue brick");
        studio.press(Qt::Key_P);
        studio.dragFrom({-10, 490}, {650, 410});
        QCOMPARE(boundsOfPositions(studio.placements("Blue brick")), (Rect{20, 410, 620, 470}));
        // All but the two cells of the paddle.
        QCOMPARE(studio.placements("Blue brick").size(), 4 * 16 - 2);
    }

    void copiesStayInsideTheLevel()
    {
        Studio studio(templateGame("breakout"));
        studio.clickButton("Add Level");
        studio.dragFrom({500, 210}, {620, 210});
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.press(Qt::CTRL | Qt::Key_D);
        studio.moveMouse(&studio.canvas(), studio.canvas().toPixel({5, 310}));
        studio.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(studio.placements().size(), 12);
        QCOMPARE(boundsOfPositions(studio.placements()), (Rect{20, 210, 620, 310}));
    }

    void fillStopsAtTheHudStripAndAboveThePaddle()
    {
        for (const QString& path : {examplePath("breakout"), sourcePath("tests/safety/format-1-examples/breakout")}) {
            Studio studio(must(loadGame(path)));
            studio.clickItem("Sprite types", "Pink brick");
            studio.press(Qt::Key_F);
            studio.clickAt({300, 300});
            QCOMPARE(boundsOfPositions(studio.placements("Pink brick")), (Rect{20, 50, 620, 410}));
        }
    }

    void aSmallSpriteLiesOnALargerOneAndReplacesOneOfItsSize()
    {
        Game game = templateGame("blank");
        Selection selection;
        for (const auto& [name, side] : {std::pair("Tile", 16.0), {"Coin", 8.0}, {"Gem", 8.0}})
            addType(game, selection, {.name = name, .width = side, .height = side});
        game.levels[0].edit().gridWidth = game.levels[0].edit().gridHeight = 16;
        Studio studio(game);
        for (const char* type : {"Tile", "Gem", "Coin"}) {
            studio.clickItem("Sprite types", type);
            studio.clickAt({104, 104});
        }
        QCOMPARE(studio.placements().size(), 2);
        QVERIFY(studio.placements("Tile").size() == 1 && studio.placements("Coin").size() == 1);
    }
};

BRICKLOOP_SUITE(SafePaintingTest)

} // namespace brickloop

#include "SafePaintingTest.moc"
