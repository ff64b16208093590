#include "editor/document/TilesetTerrains.h"

#include "gamecore/tiles/TerrainPainting.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"
#include "tests/workflows/SampleSheet.h"

namespace brickloop {

class TilesetTerrainsTest : public QObject {
    Q_OBJECT

    static constexpr CellRect levelCells{0, 0, 20, 20};

    static const Terrain& selectedTerrain(Studio& studio)
    {
        return shownSheet(studio).terrains.at(studio.selection().terrain);
    }

    static void paintBox(Studio& studio, Vec2 from, Vec2 to)
    {
        studio.dragFrom(from, to, Qt::LeftButton, Qt::ShiftModifier);
    }

    /// The fifteen corner tiles, from tile 8 on.
    static Terrain cornerTerrain(const std::string& name)
    {
        Terrain terrain{name, Terrain::Kind::Corners};
        for (int sides = 1; sides <= 0xff; ++sides)
            if (terrain.relevantJoins(sides) == sides)
                terrain.tiles.emplace(8 + terrain.tiles.size(), sides);
        return terrain;
    }

private Q_SLOTS:
    void oneDragMakesABlockOfNineTiles()
    {
        using namespace joins;
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.clickButton("Terrain");
        paintBox(studio, onSampleTile(8), onSampleTile(26));
        QCOMPARE(studio.document().history().count(), 1);
        QCOMPARE(selectedTerrain(studio).tiles.size(), 9);
        QCOMPARE(selectedTerrain(studio).tiles.at(8), right | bottomRight | bottom);
        QCOMPARE(selectedTerrain(studio).tiles.at(17), 0xff);
        VERIFY_CONTAINS(studio.labels(), "38 of 47");
        // The sample's first cell is a top left corner.
        QTRY_COMPARE(studio.find<QWidget>("Terrain sample")->grab().toImage().pixel(22, 22), qRgb(0, 20, 200));

        studio.clickAt(onSampleTile(17, {8, 2}), Qt::RightButton);
        QCOMPARE(selectedTerrain(studio).tiles.at(17), right | bottomRight | bottom | bottomLeft | left);
        studio.clickAt(onSampleTile(17), Qt::RightButton);
        QVERIFY(!selectedTerrain(studio).tiles.contains(17));
        studio.clickAt(onSampleTile(40, {14, 2}));
        QCOMPARE(selectedTerrain(studio).tiles.at(40), top | topRight | right);
        toggleField(studio, "solid");
        QCOMPARE(shownSheet(studio).tile(40).collision, Tile::Collision::Solid);
        studio.clickButton("Select Tiles");
        studio.fill("weight", "2");
        QCOMPARE(shownSheet(studio).tile(26).weight, 2);
    }

    void turnedTilesCoverMissingCases()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        studio.clickButton("Add Terrain");
        studio.enter("Road");
        studio.choose("kind", "edges");
        studio.dragFrom(onSampleTile(8), onSampleTile(10));
        QCOMPARE(selectedTerrain(studio).tiles.at(9), joins::left | joins::right);
        VERIFY_CONTAINS(studio.labels(), "13 of 16");
        toggleField(studio, "turns");
        VERIFY_CONTAINS(studio.labels(), "10 of 16");
    }

    void aCornerBelongsToOneTerrain()
    {
        Game game = sampleSheetGame();
        game.tilesets.front().edit().terrains = {{"Sand", Terrain::Kind::Corners}, {"Water", Terrain::Kind::Corners}};
        Studio studio(game);
        openTilesWorkspace(studio);
        studio.clickItem("Terrains", "Sand");
        paintBox(studio, onSampleTile(8, {2, 2}), onSampleTile(8, {14, 14}));
        studio.clickItem("Terrains", "Water");
        studio.clickAt(onSampleTile(8, {2, 2}));
        QCOMPARE(selectedTerrain(studio).tiles.at(8), joins::topLeft);
        QCOMPARE(shownSheet(studio).terrains.front().tiles.at(8), joins::corners - joins::topLeft);
        VERIFY_CONTAINS(studio.labels(), "14 of 15");
        studio.fill("name", "Sand");
        VERIFY_CONTAINS(studio.labels(), "Another terrain is called");
    }

    void deletingATerrainRenumbersTheMarksInCells()
    {
        Game game = sampleSheetGame();
        game.tilesets.front().edit().terrains = {{"Grass"}, {"Mud"}, {"Ice"}};
        sampleCells(game).setRow({}, std::array{TileRef::of(0, 5, 0, 1), TileRef::of(0, 5, 0, 2),
                                                TileRef::of(0, -1, 0, 2), TileRef::of(0, -1, 0, 3)});
        Studio studio(game);
        openTilesWorkspace(studio);
        studio.clickItem("Terrains", "Mud");
        studio.press(Qt::Key_Delete);
        QCOMPARE(namesOf(shownSheet(studio).terrains), (Names{"Grass", "Ice"}));
        TileGrid wanted{sampleCells(game)};
        wanted.setRow({}, std::array{TileRef::of(0, 5, 0, 1), TileRef::of(0, 5), TileRef(), TileRef::of(0, -1, 0, 2)});
        QVERIFY(sampleCells(studio) == wanted);
    }

    void oneCommandBringsTheLevelsUpToDate()
    {
        Game game = sampleSheetGame();
        Tileset& sheet = game.tilesets.front().edit();
        sheet.terrains = {{.name = "Grass", .tiles = {{17, 0xff}, {40, 0xff}}}};
        sheet.setTile(40, {.weight = 0});
        paintTerrain(sampleCells(game), game, {0, 1}, CellSet({2, 2, 7, 6}), levelCells);
        sampleCells(game).set({4, 4}, TileRef::of(0, 40));
        sampleCells(game).set({7, 2}, TileRef::of(0, 7));
        Studio studio(game);
        openTilesWorkspace(studio);
        studio.press(Qt::Key_R);
        paintBox(studio, onSampleTile(8), onSampleTile(26));
        QVERIFY(sampleCells(studio) == sampleCells(game));
        studio.clickButton("Update Levels");
        for (const auto& [cell, tile] :
             std::map<Cell, int>{{{2, 2}, 8}, {{4, 2}, 9}, {{6, 5}, 26}, {{3, 3}, 17}, {{4, 4}, 40}, {{7, 2}, 7}})
            QCOMPARE(sampleCells(studio).at(cell).tile(), tile);
        QCOMPARE(sampleCells(studio).tileCount(), 21);
    }

    void updatingLevelsEqualsPaintingThemAgain()
    {
        CellSet stroke({2, 2, 6, 5});
        stroke.add(CellRect{5, 4, 9, 9});
        stroke.add(Cell{12, 3});
        Game whole = sampleSheetGame();
        whole.tilesets.front().edit().terrains = {cornerTerrain("Sand")};
        const Game unpainted = whole;
        paintTerrain(sampleCells(whole), whole, {0, 1}, stroke, levelCells);
        for (const auto& [lacking, sides] : unpainted.tilesets.front()->terrains.front().tiles) {
            Game game = unpainted;
            game.tilesets.front().edit().terrains.front().tiles.erase(lacking);
            paintTerrain(sampleCells(game), game, {0, 1}, stroke, levelCells);
            game.tilesets = unpainted.tilesets;
            Selection selection{.tileset = "Ground", .terrain = 0};
            repaintSelectedTerrain(game, selection);
            QVERIFY2(sampleCells(game) == sampleCells(whole), qPrintable(QString::number(sides)));
        }
    }
};

BRICKLOOP_SUITE(TilesetTerrainsTest)

} // namespace brickloop

#include "TilesetTerrainsTest.moc"
