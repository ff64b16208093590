#include "editor/document/TilesetEdits.h"
#include "tests/support/Suite.h"
#include "tests/workflows/SampleSheet.h"

namespace brickloop {

class TilesetImageTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<int>;

private Q_SLOTS:
    void restoringTheTileSizeRestoresTheGame()
    {
        Game game = sampleSheetGame();
        sampleCells(game).set({1, 1}, TileRef::of(0, 47));
        Studio studio(game);
        openTilesWorkspace(studio);
        const std::string before = studio.json();
        studio.fill("tileWidth", "32");
        studio.fill("spacing", "2");
        QCOMPARE(shownSheet(studio).columns, 3);
        QCOMPARE(shownSheet(studio).rows, 5);
        studio.fill("tileWidth", "500");
        VERIFY_CONTAINS(studio.labels(), "No whole tile fits");
        studio.fill("tileWidth", "16");
        studio.fill("spacing", "0");
        QCOMPARE(studio.json(), before);
    }

    void tilesAreRenumberedWhenTheImageChangesSize()
    {
        Game game = sampleSheetGame();
        Tileset& sheet = game.tilesets.front().edit();
        sheet.setTile(9, {.collision = Tile::Collision::Solid, .frames = {{9}, {23}}});
        sheet.terrains = {{.name = "Grass", .tiles = {{17, joins::top}}}};
        sampleCells(game).set({1, 1}, TileRef::of(0, 23, TileRef::flipDown));
        Studio studio(game);
        openTilesWorkspace(studio);
        const auto replaceWith = [&](int columns) {
            const QString path = studio.scratch(QString("sheet%1.png").arg(columns));
            sampleSheet(columns, 7).save(path);
            studio.expectPath(path);
        };
        replaceWith(10);
        studio.clickButton("Replace Image");
        QCOMPARE(sampleFramesOf(studio, 11), (Numbers{11, 27}));
        QVERIFY(shownSheet(studio).terrains.front().tiles.contains(21));
        QVERIFY(sampleCells(studio).at({1, 1}) == TileRef::of(0, 27, TileRef::flipDown));
        QCOMPARE(studio.game().images.size(), game.images.size());

        const std::string wide = studio.json();
        replaceWith(4);
        studio.expectQuestion("Cancel");
        studio.clickButton("Replace Image");
        QCOMPARE(studio.json(), wide);
        replaceWith(4);
        studio.expectQuestion("Remove Them");
        studio.clickButton("Replace Image");
        QCOMPARE(sampleFramesOf(studio, 5), Numbers{5});
        QVERIFY(sampleCells(studio).empty());

        studio.document().edit("Grow", [](Game& edited, Selection&) {
            edited.images.back().file = AssetFile::fromContent("sheet", "png", encodePng(sampleSheet(6, 7)));
        });
        QCOMPARE(sampleFramesOf(studio, 7), Numbers{7});
    }

    void actionsFollowRenumberedTiles()
    {
        Game game = sampleSheetGame();
        const auto setTile = [](const std::string& tileset, const std::string& tile) {
            return Block{"set-tile", {{"tileset", tileset}, {"tile", tile}}};
        };
        game.rules = {{.actions = {setTile("Ground", "9"), setTile("Other", "9"), setTile("Ground", "score")}}};
        game.images.back().file = AssetFile::fromContent("sheet", "png", encodePng(sampleSheet(10, 6)));
        QVERIFY(!must(fitSheetToImage(game, "Ground")));
        QVERIFY((game.rules.front().actions ==
                 std::vector{setTile("Ground", "11"), setTile("Other", "9"), setTile("Ground", "score")}));
    }

    void aCopysNewImageLeavesTheOriginalAlone()
    {
        Studio studio(sampleSheetGame());
        openTilesWorkspace(studio);
        const Image original = studio.game().images.back();
        studio.clickButton("Duplicate Tileset");
        sampleSheet(9, 6).save(studio.scratch("winter.png"));
        studio.expectPath(studio.scratch("winter.png"));
        studio.clickButton("Replace Image");
        studio.choose("scaling", "smooth");
        QCOMPARE(shownSheet(studio).image, "winter");
        QCOMPARE(studio.game().images.back().scaling, Image::Scaling::Smooth);
        QVERIFY(studio.game().images[indexByName(studio.game().images, "Sheet")] == original);
        QCOMPARE(studio.game().tileset("Ground")->columns, 8);
    }
};

BRICKLOOP_SUITE(TilesetImageTest)

} // namespace brickloop

#include "TilesetImageTest.moc"
