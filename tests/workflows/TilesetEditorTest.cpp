#include "editor/document/TilesetShapes.h"
#include "gamecore/tiles/TileShape.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"
#include "tests/workflows/SampleSheet.h"

#include <QLabel>
#include <QStatusBar>

#include <random>

namespace brickloop {

class TilesetEditorTest : public QObject {
    Q_OBJECT

    using Collision = Tile::Collision;
    using Numbers = std::vector<int>;

    static Numbers tilesWith(Studio& studio, Collision collision)
    {
        Numbers found = shownSheet(studio).numbers();
        std::erase_if(found, [&](int number) { return shownSheet(studio).tile(number).collision != collision; });
        return found;
    }

    static bool hasCorners(Studio& studio, int number, const std::vector<Vec2>& corners)
    {
        return std::ranges::is_permutation(shownSheet(studio).tile(number).outline.corners(), corners);
    }

private Q_SLOTS:
    void theWorkspaceShowsOnlyWhileTheGameHasATileset()
    {
        Game game = sampleSheetGame();
        sampleCells(game).set({1, 1}, TileRef::of(0, 5));
        Studio studio(game);
        studio.clickButton("Tiles");
        QCOMPARE(studio.selection().workspace, Workspace::Tiles);
        studio.fill("name", "Cave");
        QCOMPARE(sampleCells(studio).tilesets, Names{"Cave"});
        studio.clickButton("Duplicate Tileset");
        QCOMPARE(studio.selection().tileset, "Cave 2");
        studio.clickButton("Delete Tileset");
        studio.expectQuestion("Delete Anyway");
        studio.clickButton("Delete Tileset");
        QVERIFY(sampleCells(studio).empty());
        openTilesWorkspace(studio);
        QCOMPARE(studio.selection().workspace, Workspace::Level);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(sampleCells(studio).tileCount(), 1);
    }

    void everyToolFitsASmallScreen()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_G, Qt::Key_N, Qt::Key_R, Qt::Key_A, Qt::Key_S, Qt::Key_T}) {
            studio.press(key);
            verifyFitsSmallScreen(studio);
            for (const QLabel* hint : studio.canvas().parentWidget()->findChildren<QLabel*>())
                QVERIFY2(!hint->isVisible() ||
                             (hint->wordWrap() && hint->heightForWidth(hint->width()) <= hint->height()),
                         qPrintable(hint->text()));
        }
    }

    void selectsByClickDragAndControl()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.dragFrom(onSampleTile(18), onSampleTile(9));
        QCOMPARE(studio.selection().tiles, (Numbers{9, 10, 17, 18}));
        studio.clickAt(onSampleTile(10), Qt::LeftButton, Qt::ControlModifier);
        studio.clickAt(onSampleTile(40), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(studio.selection().tiles, (Numbers{9, 17, 18, 40}));
        studio.choose("collision", "one-way");
        QCOMPARE(tilesWith(studio, Collision::OneWay), (Numbers{9, 17, 18, 40}));
        studio.clickAt(onSampleTile(4));
        studio.press(Qt::Key_Down);
        QCOMPARE(studio.selection().tiles, Numbers{12});
        studio.press(Qt::Key_Escape);
        QCOMPARE(studio.selection().subject, Subject::Tileset);
    }

    void aStrokeOfCollisionShowsAndUndoesAsOne()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        const QRgb plain = canvasColorAt(studio, onSampleTile(10)).rgba();
        QCOMPARE(plain, qRgb(40, 20, 200));
        studio.clickButton("Collision");
        studio.dragFrom(onSampleTile(8), onSampleTile(12));
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{8, 9, 10, 11, 12}));
        QVERIFY(qRed(canvasColorAt(studio, onSampleTile(10)).rgba()) > 100);
        studio.clickButton("One-way");
        studio.dragFrom(onSampleTile(12), onSampleTile(21), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(tilesWith(studio, Collision::OneWay), (Numbers{12, 13, 20, 21}));
        studio.dragFrom(onSampleTile(10), onSampleTile(11), Qt::RightButton);
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{8, 9}));
        QCOMPARE(studio.document().history().count(), 3);
        for (int entry = 0; entry < 3; ++entry)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(shownSheet(studio).tiles.empty());
        QCOMPARE(canvasColorAt(studio, onSampleTile(9)).rgba(), qRgb(20, 20, 200));
    }

    void aBoxOfCollisionSkipsBlankTiles()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.press(Qt::Key_C);
        studio.dragFrom(onSampleTile(1), onSampleTile(3), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{1, 3}));
        studio.clickAt(onSampleTile(2));
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{1, 2, 3}));
    }

    void theOutlineOfAPictureTileIsInItsOwnPixels()
    {
        Game game = sampleSheetGame();
        game.tilesets.front() =
            Tileset{.name = "Ground",
                    .tiles = {{9, {.image = "Sheet", .x = 16, .width = 32, .height = 16}}, {10, {.drawing = "Block"}}}};
        Studio studio(game);
        openTilesWorkspace(studio);
        // Each picture has a square of 16, with a gap of 2.
        const Vec2 middle{18 + 8, 18 + 8};
        studio.press(Qt::Key_F);
        studio.dragFrom(middle, middle + Vec2{18, 0});
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{9, 10}));
        QVERIFY(hasCorners(studio, 10, {}));
        studio.press(Qt::Key_G);
        studio.clickAt(middle);
        studio.dragFrom(middle, middle + Vec2{8, 4});
        QVERIFY(hasCorners(studio, 9, {{16, 8}, {32, 8}, {32, 16}, {16, 16}}));
    }

    void flipsAndTurnsSlopes()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.press(Qt::Key_3);
        studio.clickAt(onSampleTile(8));
        QVERIFY(hasCorners(studio, 8, {{16, 0}, {16, 16}, {0, 16}}));
        studio.press(Qt::Key_4);
        studio.press(Qt::Key_X);
        studio.clickAt(onSampleTile(9));
        QVERIFY(hasCorners(studio, 9, {{0, 8}, {16, 16}, {0, 16}}));
        studio.press(Qt::Key_5);
        studio.press(Qt::Key_Y);
        studio.clickAt(onSampleTile(10));
        QVERIFY(hasCorners(studio, 10, {{0, 0}, {16, 0}, {16, 8}, {0, 16}}));
        studio.press(Qt::Key_2);
        studio.press(Qt::Key_Z);
        studio.clickAt(onSampleTile(11));
        QVERIFY(hasCorners(studio, 11, {{8, 0}, {16, 0}, {16, 16}, {8, 16}}));

        studio.press(Qt::Key_S);
        studio.clickAt(onSampleTile(8));
        studio.press(Qt::CTRL | Qt::Key_X);
        studio.clickAt(onSampleTile(30));
        studio.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(hasCorners(studio, 30, {{16, 0}, {16, 16}, {0, 16}}));
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{9, 10, 11, 30}));
    }

    void fitsCollisionToThePictures()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.press(Qt::Key_F);
        studio.dragFrom(onSampleTile(0), onSampleTile(3));
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{0, 1, 3}));
        QVERIFY(hasCorners(studio, 0, {}));
        QVERIFY(hasCorners(studio, 1, {{0, 0}, {16, 16}, {0, 16}}));
        QVERIFY(hasCorners(studio, 3, {{0, 0}, {4, 0}, {4, 10}, {16, 10}, {16, 16}, {0, 16}}));
    }

    void theOutlineFittedToAnyPictureIsValidAndInsideIt()
    {
        std::mt19937 random(qEnvironmentVariableIntValue("BRICKLOOP_SEED"));
        for (int round = 0; round < 300; ++round) {
            QImage picture(1 + random() % 24, 1 + random() % 24, QImage::Format_ARGB32);
            picture.fill(0);
            for (auto left = 1 + random() % 60; left > 0; --left)
                picture.setPixel(random() % picture.width(), random() % picture.height(), 0xffffffff);
            const Vec2 size{1.0 * picture.width(), 1.0 * picture.height()};
            const Path outline = fittedOutline(picture, size).value();
            QVERIFY2(tilePieces(outline, size), outline.text().c_str());
            QVERIFY((Rect{0, 0, size.x, size.y}.encloses(outline.bounds())));
        }
    }

    void drawsAndEditsAPolygonOnPixels()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        const auto at = [](double x, double y) { return onSampleTile(9, {x, y}); };
        studio.press(Qt::Key_G);
        studio.clickAt(onSampleTile(9));
        for (const Vec2 corner : {at(2.2, 3.9), at(13.8, 4.2), at(8, 14.3)})
            studio.clickAt(corner);
        studio.press(Qt::Key_Return);
        QVERIFY(hasCorners(studio, 9, {{2, 4}, {14, 4}, {8, 14}}));
        QCOMPARE(tilesWith(studio, Collision::Solid), Numbers{9});
        studio.dragFrom(at(8, 14), at(7.8, 19));
        studio.dragFrom(at(8, 4), at(8.1, 0.8));
        QVERIFY(hasCorners(studio, 9, {{2, 4}, {8, 1}, {14, 4}, {8, 16}}));
        studio.clickAt(at(2, 4), Qt::RightButton);
        QVERIFY(hasCorners(studio, 9, {{8, 1}, {14, 4}, {8, 16}}));
        studio.press(Qt::Key_G);
        studio.dragFrom(at(0, 0), at(4, 4), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(must(tilePieces(shownSheet(studio).tile(9).outline, {16, 16})).size(), 2);
        QCOMPARE(studio.document().history().count(), 5);
    }

    void neverStoresAnOutlineThatCrossesItself()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        doubleClickAt(studio, onSampleTile(9));
        const auto at = [](double x, double y) { return onSampleTile(9, {x, y}); };
        studio.dragFrom(at(16, 16), at(10, 10));
        const std::string before = studio.json();
        QVERIFY(hasCorners(studio, 9, {{0, 0}, {16, 0}, {10, 10}, {0, 16}}));
        studio.dragFrom(at(0, 0), at(16, 4));
        VERIFY_CONTAINS(studio.window().statusBar()->currentMessage(), "crosses itself");
        studio.press(Qt::Key_G);
        for (const Vec2 corner : {at(0, 0), at(16, 16), at(16, 0), at(0, 16)})
            studio.clickAt(corner);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.json(), before);
    }

    void paintsATagAndMakesItSolidInOneStep()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.press(Qt::Key_T);
        studio.enter("#wall");
        studio.dragFrom(onSampleTile(16), onSampleTile(19));
        studio.clickAt(onSampleTile(17), Qt::RightButton);
        QCOMPARE(shownSheet(studio).tile(16).tags, Names{"wall"});
        toggleField(studio, "#wall");
        QCOMPARE(tilesWith(studio, Collision::Solid), (Numbers{16, 18, 19}));
        studio.press(Qt::Key_S);
        studio.dragFrom(onSampleTile(16), onSampleTile(17));
        studio.fill("tags", "icy");
        QCOMPARE(shownSheet(studio).tile(16).tags, (Names{"wall", "icy"}));
        QCOMPARE(shownSheet(studio).tile(17).tags, Names{"icy"});
    }

    void makesOrdersAndTimesAnAnimation()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.dragFrom(onSampleTile(8), onSampleTile(10));
        studio.clickButton("Make Animation");
        studio.clickButton("Add Frames");
        studio.clickAt(onSampleTile(20));
        QCOMPARE(sampleFramesOf(studio, 8), (Numbers{8, 9, 10, 20}));
        studio.fill("frameTime", "0.05");
        studio.clickItem("Frames", "Tile 20 for 0.05 s");
        studio.press(Qt::ALT | Qt::Key_Up);
        studio.press(Qt::Key_F2);
        studio.enter("0.5");
        studio.clickItem("Frames", "Tile 9 for 0.05 s");
        studio.press(Qt::Key_Delete);
        QVERIFY((shownSheet(studio).tile(8).frames == std::vector<TileFrame>{{8, 0.05}, {20, 0.5}, {10, 0.05}}));
        QTRY_COMPARE(studio.find<QWidget>("Tile preview")->grab().toImage().pixel(30, 30), qRgb(80, 40, 200));
        studio.clickButton("Remove Animation");
        QVERIFY(shownSheet(studio).tiles.empty());
    }

    void tilesShareVariablesWithSprites()
    {
        Game game = sampleSheetGame();
        game.types.emplace_back(SpriteType{.name = "Bat", .variables = {{"drops", Variable(ValueType::Text)}}});
        Studio studio(game);
        openTilesWorkspace(studio);
        studio.dragFrom(onSampleTile(8), onSampleTile(9));
        studio.clickButton("Add Variable");
        studio.enter("drops");
        studio.fill("drops", "3");
        QCOMPARE(shownSheet(studio).tile(9).variables.at("drops").type, ValueType::Text);
        studio.rename("drops", "coins");
        QVERIFY(studio.game().type("Bat")->variables.contains("coins"));
        QCOMPARE(shownSheet(studio).tile(8).variables.at("coins").typed(), "3");
        studio.clickButton("Add Variable");
        studio.enter("coins");
        VERIFY_CONTAINS(studio.labels(), "has a variable “coins” already");
        QVERIFY(studio.document().problems().empty());
    }

    void randomUseKeepsShapesValidAndUndoes()
    {
        std::mt19937 random(qEnvironmentVariableIntValue("BRICKLOOP_SEED"));
        const auto among = [&]<class T>(std::initializer_list<T> all) { return all.begin()[random() % all.size()]; };
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        const std::string before = studio.json();
        studio.press(Qt::Key_T);
        studio.enter("lava");
        for (int step = 0; step < 200; ++step) {
            Canvas& canvas = studio.canvas();
            const auto place = [&] {
                return QPointF(canvas.rect().center()) + QPointF(random() % 360, random() % 360) - QPointF(180, 180);
            };
            if (const auto kind = random() % 10; kind < 5) {
                QList<QPointF> places{place(), place(), place()};
                studio.drag(&canvas, places.mid(random() % 3), among({Qt::LeftButton, Qt::LeftButton, Qt::RightButton}),
                            among({Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
            } else if (kind < 9) {
                studio.press(among({Qt::Key_S, Qt::Key_C, Qt::Key_G, Qt::Key_G, Qt::Key_N, Qt::Key_T, Qt::Key_R,
                                    Qt::Key_A, Qt::Key_F, Qt::Key_4, Qt::Key_Z, Qt::Key_Return, Qt::Key_Escape,
                                    Qt::Key_Delete, Qt::Key_Right}));
            } else {
                studio.press(Qt::CTRL | among({Qt::Key_Z, Qt::Key_Y, Qt::Key_A, Qt::Key_C, Qt::Key_V}));
            }
            for (const auto& [number, tile] : shownSheet(studio).tiles)
                QVERIFY2(tilePieces(tile.outline, {16, 16}), tile.outline.text().c_str());
        }
        QVERIFY(studio.document().history().index() > 10);
        studio.document().history().setIndex(0);
        QCOMPARE(studio.json(), before);
    }
};

BRICKLOOP_SUITE(TilesetEditorTest)

} // namespace brickloop

#include "TilesetEditorTest.moc"
