#include "editor/document/TerrainLayouts.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "gamecore/tiles/TerrainPainting.h"
#include "tests/painting/TileStudio.h"
#include "tests/support/Suite.h"

#include <QListWidget>
#include <QRegularExpression>

namespace brickloop {

class TerrainBrushTest : public QObject {
    Q_OBJECT

    static Game gameWithSheet(const QImage& sheet, int tileSize = 16)
    {
        Game game = gameWithTileset();
        game.images.front().file = AssetFile::fromContent("sheet", "png", encodePng(sheet));
        Tileset& tileset = game.tilesets.front().edit();
        tileset.tileWidth = tileset.tileHeight = tileSize;
        tileset.cut(sheet.width(), sheet.height());
        return game;
    }

    static void makeTerrainOfAll(TileStudio& studio)
    {
        const Tileset& tileset = *studio.game().tilesets.front();
        studio.chooseTiles({0, 0}, Cell{tileset.columns - 1, tileset.rows - 1});
        studio.expect([&](QDialog&) { studio.enter("Grass"); });
        studio.clickButton("Make Terrain");
    }

private Q_SLOTS:
    void layoutsHaveEveryCaseOfTheirKind()
    {
        for (const TerrainLayout& layout : terrainLayouts()) {
            const Terrain terrain{.kind = layout.kind};
            std::set<int> cases(layout.joins.begin(), layout.joins.end());
            cases.erase(TerrainLayout::unused);
            QCOMPARE(layout.joins.size() % layout.columns, 0U);
            if (!layout.name.startsWith("47") && !layout.name.startsWith("16"))
                continue;
            std::set<int> all;
            for (int joins = layout.kind == Terrain::Kind::Corners ? 2 : 0; joins < 256; ++joins)
                if (const int own = terrain.relevantJoins(joins); own != 0 || layout.kind != Terrain::Kind::Corners)
                    all.insert(own);
            QVERIFY2(cases == all, qPrintable(layout.name));
        }
    }

    void pixelsTellWhichLayoutASheetHas()
    {
        for (const TerrainLayout& layout : terrainLayouts()) {
            if (layout.name.endsWith("as corners"))
                continue;
            const Game game = gameWithSheet(sheetOfLayout(layout, 16));
            QCOMPARE(layoutsFor(game, game.tilesets.front(), game.tilesets.front()->numbers()).front().name,
                     layout.name);
        }
    }

    void layoutsAgreeWithTiledsOwnSheets()
    {
        if (corpusPath("tiled").isEmpty())
            QSKIP("There is no corpus.");
        const auto compare = [](const QString& name, const CellRect& block, const QString& color,
                                const QString& wanted) {
            const Game game = gameWithSheet(QImage(corpusPath("tiled/wangtiles/" + name + ".png")), 32);
            std::vector<int> tiles = game.tilesets.front()->numbers();
            std::erase_if(tiles, [&](int tile) { return !block.contains(game.tilesets.front()->paletteCellOf(tile)); });
            const TerrainLayout layout = layoutsFor(game, game.tilesets.front(), tiles).front();
            QCOMPARE(layout.name, wanted);
            const QString text = toQt(must(readFile(corpusPath("tiled/wangtiles/" + name + ".tsx"))));
            for (int index = 0; index < std::ssize(layout.joins); ++index) {
                if (layout.joins[index] == TerrainLayout::unused)
                    continue;
                const int tile = (block.top + index / layout.columns) * game.tilesets.front()->columns + block.left +
                                 index % layout.columns;
                const QStringList sides = QRegularExpression(QString("tileid=.%1. wangid=.([0-9,]*)").arg(tile))
                                              .match(text)
                                              .captured(1)
                                              .split(',');
                QCOMPARE(sides.size(), 8);
                for (int side = 0; side < 8; ++side)
                    if (sides[side] != "0")
                        QCOMPARE((layout.joins[index] >> side & 1) != 0, sides[side] == color);
            }
        };
        compare("wangblob", {0, 0, 7, 7}, "1", "47 tiles, 7 by 7 (cr31)");
        compare("PathAndObjects", {0, 0, 3, 5}, "2", "3 by 3, inner corners below");
        compare("PathAndObjects", {6, 0, 9, 5}, "4", "3 by 3, inner corners below");
    }

    void erasingAndFillingKeepTheEdgesRight()
    {
        TileStudio studio;
        makeTerrainOfAll(studio);
        studio.press(Qt::Key_P);
        studio.paint({2, 2}, Cell{6, 6});
        const TileGrid whole = studio.cells();
        studio.press(Qt::Key_E);
        studio.paint({4, 4});
        QCOMPARE(studio.joinsAt({4, 5}), 0x7c);
        QCOMPARE(studio.joinsAt({3, 3}), 255 - joins::bottomRight);
        studio.press(Qt::Key_F);
        studio.paint({4, 4});
        QVERIFY(studio.cells() == whole);
        studio.press(Qt::Key_S);
        studio.paint({2, 2}, Cell{6, 3});
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.joinsAt({4, 4}), 0x7c);
        studio.press(Qt::Key_F);
        studio.paint({4, 5}, {}, Qt::ControlModifier);
        QVERIFY(studio.cells().empty());
    }

    void cornersArePaintedWhereGridLinesCross()
    {
        TileStudio studio(gameWithSheet(sheetOfLayout(layoutNamed("16 corners, joined"), 16)));
        makeTerrainOfAll(studio);
        studio.clickAt({78, 83});
        QCOMPARE(studio.cells().bounds(), (CellRect{4, 4, 6, 6}));
        QCOMPARE(studio.joinsAt({4, 4}), joins::bottomRight);
        QCOMPARE(studio.joinsAt({5, 5}), joins::topLeft);
        QCOMPARE(studio.game().tilesets.front()->tile(studio.cells().at({4, 4}).tile()).outline.bounds(),
                 (Rect{8, 8, 16, 16}));
        studio.press(Qt::Key_E);
        studio.clickAt({83, 78});
        QVERIFY(studio.cells().empty());
        studio.press(Qt::Key_F);
        studio.clickAt({300, 300});
        for (const Cell cell : {Cell{0, 0}, {39, 0}, {0, 29}, {39, 29}, {20, 20}})
            QCOMPARE(studio.joinsAt(cell), joins::corners);
        studio.clickAt({300, 300}, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(studio.cells().empty());
    }

    void terrainsAreChosenPickedUpAndWritten()
    {
        TileStudio studio;
        makeTerrainOfAll(studio);
        studio.chooseTiles({0, 0}, Cell{3, 3});
        studio.expect([&](QDialog&) {
            QCOMPARE(studio.find<QListWidget>("Layout")->currentItem()->text(), "16 edges, with the column first");
            studio.clickButton("Solid");
            studio.clickButton("Make Terrain");
        });
        studio.clickButton("Make Terrain");
        QCOMPARE(namesOf(studio.game().tilesets.front()->terrains), (Names{"Grass", "Ground"}));
        studio.clickItem("Terrains", "Grass");
        studio.expect([&](QDialog&) { studio.enter("T"); });
        studio.press(Qt::Key_T);
        studio.paint({5, 5});
        QCOMPARE(studio.cells().tileCount(), 7);
        QCOMPARE(studio.joinsAt({5, 3}), joins::left | joins::right | joins::bottom);
        studio.clickItem("Terrains", "Ground");
        studio.paint({5, 3}, {}, {}, Qt::RightButton);
        QCOMPARE(studio.selection().terrain, 0);
        studio.clickButton("Solid");
        QVERIFY(studio.game().tilesets.front()->tiles.empty());
    }

    void innerCornersMayLieAnywhere()
    {
        constexpr int none = TerrainLayout::unused;
        const TerrainLayout apart{.columns = 6,
                                  .joins = {28, 124, 112, none, none, none, 31,   255,  241,  none, none, none,
                                            7,  199, 193, none, 127,  253,  none, none, none, none, 223,  247}};
        TileStudio studio(gameWithSheet(sheetOfLayout(apart, 16)));
        studio.chooseTiles({0, 0}, Cell{2, 2});
        studio.chooseTiles({4, 2}, Cell{5, 3}, Qt::ControlModifier);
        studio.expectQuestion("Make Terrain");
        studio.clickButton("Make Terrain");
        studio.press(Qt::Key_P);
        studio.paint({2, 2}, Cell{8, 8});
        studio.paint({5, 5}, {}, Qt::ControlModifier);
        QCOMPARE(studio.text({4, 4, 7, 7}), "23 13 22 / 8 . 6 / 17 1 16");
    }

    void blankColumnsAndRowsDoNotCount()
    {
        TileStudio studio(gameWithSheet(sheetOfLayout(layoutNamed("3 by 3"), 16, 16)));
        makeTerrainOfAll(studio);
        studio.press(Qt::Key_P);
        studio.paint({2, 2}, Cell{5, 4});
        QCOMPARE(studio.text({2, 2, 6, 5}), "0 2 2 4 / 10 12 12 14 / 20 22 22 24");
    }

    void aLargeFillGivesWhatSmallStrokesDo()
    {
        for (const char* name : {"47 tiles, 12", "16 corners, joined"}) {
            Game game = gameWithSheet(sheetOfLayout(layoutNamed(name), 16));
            Selection selection{.tileset = "Sheet", .tiles = game.tilesets.front()->numbers()};
            must(makeTerrain(game, selection, layoutNamed(name), "Grass", false));
            for (const CellRect bounds : {CellRect{0, 0, 96, 64}, {0, 0, 97, 66}, {0, 0, 110, 100}}) {
                for (const CellRect area : {bounds, bounds.grown(1), CellRect{0, 30, 98, 67}, {31, 0, 66, 200}}) {
                    TileGrid atOnce;
                    atOnce.slotFor("Sheet");
                    TileGrid byRows = atOnce;
                    paintTerrain(atOnce, game, {0, 1}, CellSet(area), bounds);
                    for (int row = area.top; row < area.bottom; ++row)
                        paintTerrain(byRows, game, {0, 1}, CellSet({area.left, row, area.right, row + 1}), bounds);
                    QVERIFY(!atOnce.empty() && atOnce == byRows);
                }
            }
        }
    }

    void aLoneTileIsNoTerrain()
    {
        TileStudio studio;
        studio.chooseTiles({1, 1});
        studio.expect([](QDialog& dialog) { dialog.reject(); });
        studio.clickButton("Make Terrain");
        VERIFY_CONTAINS(studio.lastMessage, "drag over");
        QVERIFY(!studio.document().isModified());
    }
};

BRICKLOOP_SUITE(TerrainBrushTest)

} // namespace brickloop

#include "TerrainBrushTest.moc"
