#include "gamecore/paint/Stills.h"
#include "tests/gamecore/Pictures.h"
#include "tests/gamecore/SheetGame.h"

namespace brickloop {

class TileDrawingTest : public QObject {
    Q_OBJECT

    static constexpr QRgb black = 0xff000000;
    static constexpr QRgb white = 0xffffffff;
    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb green = 0xff00ff00;
    static constexpr QRgb blue = 0xff0000ff;

    /// Tiles 0 to 3 are red, green, blue and white.
    static Game fourColors()
    {
        return gameWithSheet(
            imageOf({64, 16}, [](int x, int) { return std::array{red, green, blue, white}.at(x / 16); }));
    }

private Q_SLOTS:
    void aTileShowsNothingOfItsNeighboursInTheSheet()
    {
        const QImage sheet =
            imageOf({60, 60}, [](int x, int y) { return QRect(21, 21, 16, 16).contains(x, y) ? green : red; });
        for (const auto scaling : {Image::Scaling::Crisp, Image::Scaling::Smooth}) {
            Game game = gameWithSheet(sheet, scaling);
            game.tilesets[0].edit().margin = 3;
            game.tilesets[0].edit().spacing = 2;
            for (int flips = 0; flips < 8; ++flips)
                fillCells(game, {flips, 0, 11, 7}, TileRef::of(0, 4, flips));
            for (const double scale : {0.03125, 0.15625, 0.28125, 0.75, 1.0, 1.34375, 2.5, 6.40625})
                QCOMPARE(colorsIn(layoutOf(game, scale)), std::set{green});
        }
    }

    void aBrokenTileFliesApartAndIsGone()
    {
        Game game = fourColors();
        fillCells(game, {4, 3, 5, 4}, TileRef::of(0, 1));
        tileLayerOf(game).collision = Layer::Collision::Solid;
        game.rules = rulesFromJson(
            R""({"when": {"kind": "level-start"}, "do": [{"kind": "break-tile", "x": "70", "y": "50"}]})"");
        Play play(game);
        const QRect cell(64, 48, 16, 16);
        QCOMPARE(colorsIn(pictureOf(play).copy(cell)), std::set{green});
        play.run(15);
        QVERIFY(colorsIn(pictureOf(play).copy(cell)).contains(black));
        QVERIFY(colorsIn(pictureOf(play).copy(0, 0, 63, 112)).contains(green));
        play.run(30);
        QCOMPARE(colorsIn(pictureOf(play)), std::set{black});
    }

    void flipsAreThoseOfTiled()
    {
        const QImage tile = imageOf({16, 16}, [](int x, int y) { return qRgb(x * 16, y * 16, 9); });
        for (int flips = 0; flips < 8; ++flips) {
            Game game = gameWithSheet(tile, Image::Scaling::Crisp);
            const TileRef held = TileRef::of(0, 0, flips);
            fillCells(game, {1, 1, 2, 2}, held);
            const QImage expected =
                tile.transformed(held.has(TileRef::flipDiagonal) ? QTransform(0, 1, 1, 0, 0, 0) : QTransform())
                    .mirrored(held.has(TileRef::flipAcross), held.has(TileRef::flipDown));
            QCOMPARE(largestDifference(layoutOf(game, 3).copy(48, 48, 48, 48), expected.scaled(48, 48)), 0);
            game.images[0].scaling = Image::Scaling::Smooth;
            QCOMPARE(largestDifference(layoutOf(game).copy(16, 16, 16, 16), expected), 0);
        }
    }

    void largeTilesOverlapInTheLayersOrderAcrossChunks()
    {
        using enum Layer::DrawOrder;
        Game game = gameWithSheet(
            imageOf({128, 32}, [](int x, int) { return std::array{red, green, blue, white}.at(x / 32); }));
        game.tilesets[0].edit() = {
            .name = "Sheet", .image = "Sheet", .tileWidth = 32, .tileHeight = 32, .columns = 4, .rows = 1};
        for (int tile = 0; tile < 4; ++tile)
            tileLayerOf(game).cells.set({31 + tile % 2, 31 + tile / 2}, TileRef::of(0, tile));
        const auto shown = [&](const Rect& area) {
            return colorsIn(Renderer().render(Artist().drawLayout(game, *game.levels[0], {area})));
        };
        for (const auto& [order, last] :
             {std::pair(RightDown, white), {RightUp, green}, {LeftDown, blue}, {LeftUp, red}}) {
            tileLayerOf(game).drawOrder = order;
            QCOMPARE(shown({514, 498, 526, 510}), std::set{last});
        }
        // None of the cells lies in this area.
        QCOMPARE(shown({530, 482, 542, 494}), std::set{green});
    }

    void aTileOfADrawingLooksAsItsPlacementDoes()
    {
        Game placed = playableGame(R""("viewWidth": 96, "viewHeight": 64,
            "drawings": [{"name": "Lamp", "centerX": 3, "parts": [
                {"name": "Wall", "kind": "rectangle", "x": 3, "fill": "#808080"},
                {"name": "Glow", "kind": "ellipse", "width": 50, "height": 9, "fill": "#ffffff", "tinted": true}],
              "storyboards": [{"name": "Swing", "tracks": [
                {"part": "Glow", "property": "rotation", "keys": [{"time": 1, "value": 90}]}]}]}],
            "types": [{"name": "Lamp", "drawing": "Lamp", "storyboard": "Swing", "tint": "#ff8000"}],
            "levels": [{"layers": [{"kind": "tiles", "opacity": 0.8, "driftX": 7}]}])"");
        Game tiled = placed;
        const Tile lamp{.drawing = "Lamp", .storyboard = "Swing", .tint = {255, 128, 0}};
        tiled.tilesets.emplace_back(Tileset{.name = "Lamps", .tileWidth = 32, .tileHeight = 32, .tiles = {{0, lamp}}});
        Layer& layer = tiled.levels[0].edit().layers[0];
        layer.cellWidth = layer.cellHeight = 32;
        for (const int column : {0, 1, 3}) {
            put(placed, {.type = "Lamp", .x = 16.0 + 32 * column, .y = 48});
            layer.cells.set({column, 1}, TileRef::of(layer.cells.slotFor("Lamps"), 0));
        }
        QCOMPARE(layoutOf(tiled), layoutOf(placed));
        for (std::array plays{Play(tiled), Play(placed)}; plays[0].world.ticks < 60; plays[0].run(13), plays[1].run(13))
            QCOMPARE(pictureOf(plays[0]), pictureOf(plays[1]));
    }

    void tilesAnimateInPlayAndRestInTheLayout()
    {
        Game game = fourColors();
        game.tilesets[0].edit().setTile(0, {.frames = {{1, 0.5}, {2, 0.5}}});
        fillCells(game, {0, 0, 10, 6}, TileRef::of(0, 0));
        QCOMPARE(colorsIn(layoutOf(game)), std::set{red});
        Play play(game);
        for (const QRgb color : {green, blue, green}) {
            QCOMPARE(colorsIn(pictureOf(play)), std::set{color});
            play.run(30);
        }
    }

    void aLayerTintsAndFadesItsTilesNearAndFar()
    {
        Game game = fourColors();
        fillCells(game, {0, 0, 10, 6}, TileRef::of(0, 3));
        tileLayerOf(game).tint = {255, 0, 255};
        tileLayerOf(game).opacity = 0.4;
        for (const double scale : {1.0, 1.0 / 32})
            QVERIFY(largestDifference(layoutOf(game, scale),
                                      imageOf({160, 96}, [](int, int) { return qRgb(102, 0, 102); })) <= 1);
    }

    void cellsScrollDriftAndRepeatWithTheirLayer()
    {
        Game game = fourColors();
        game.levels[0].edit().width = 1000;
        game.levels[0].edit().cameraX = 400;
        Layer& layer = tileLayerOf(game);
        layer.cells.set({0, 0}, TileRef::of(0, 0));
        layer.parallax = 0.5;
        layer.driftX = 6;
        layer.repeatWidth = 70;
        Play play(game);
        play.run(60);
        const QImage frame = pictureOf(play);
        for (int x = 0; x < 160; ++x)
            QCOMPARE(frame.pixel(x, 8), (x + 200 - 6) % 70 < 16 ? red : black);
        const DrawList far =
            Artist().drawLayout(game, *game.levels[0], {.area = {0, 0, 700, 16}, .showsUnseen = true, .scale = 0.25});
        QCOMPARE(far.items.size(), 1);
        QCOMPARE(Renderer().render(far, 0.25).pixel((630 + 8) / 4, 1), red);
        QCOMPARE(Renderer().render(far, 0.25).pixel((630 + 40) / 4, 1), black);
    }

    void cellsThatPlayChangedAreDrawnFromTheWorld()
    {
        Game game = fourColors();
        fillCells(game, {0, 0, 10, 6}, TileRef::of(0, 0));
        Play play(game);
        play.world.changedCells[1][0].edit().at({2, 1}) = TileRef::of(0, 2);
        QCOMPARE(pictureOf(play).pixel(40, 24), blue);
        QCOMPARE(pictureOf(play).pixel(8, 8), black);
    }

    void anSvgIsCutByItsOwnSizeAndAMissingSheetIsNamed()
    {
        Game game = fourColors();
        fillCells(game, {0, 0, 10, 6}, TileRef::of(0, 1));
        game.images[0].file = AssetFile::fromContent(
            "sheet", "svg",
            "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='16'><rect width='64' height='16' fill='red'/>"
            "<rect x='16' width='16' height='16' fill='lime'/></svg>");
        for (const double scale : {0.5, 1.0, 3.3})
            QCOMPARE(colorsIn(layoutOf(game, scale)), std::set{green});
        game.images[0].file.bytes.reset();
        for (const double scale : {0.03, 1.0}) {
            Stills stills;
            stills.layout(game, *game.levels[0], scale);
            VERIFY_CONTAINS(errorOf(stills.checkComplete()), "The image “Sheet”: Its file is missing.");
        }
    }

    void aHugeMapListsOnlyWhatIsInViewOrOneItemFromAfar()
    {
        Game game = fourColors();
        game.levels[0].edit().width = game.levels[0].edit().height = 32'000;
        fillCells(game, {0, 0, 2000, 2000}, TileRef::of(0, 0));
        const Play play(game);
        QCOMPARE(Artist().drawWorld(*play.program, play.world).items.size(), 10 * 6);
        const Level& level = *game.levels[0];
        QCOMPARE(Artist().drawLayout(game, level, {.area = level.bounds(), .scale = 0.02}).items.size(), 1);
    }

    void theZoomedOutImageMatchesTilesDrawnOneByOne()
    {
        Game game = fourColors();
        Random random(1);
        for (int index = 0; index < 9000; ++index)
            tileLayerOf(game).cells.set({random.below(160), random.below(160)}, TileRef::of(0, random.below(4)));
        for (const double scale : {0.125, 0.17, 0.25, 0.41}) {
            const Rect area{-37, 205, 900, 1100};
            const DrawList far = Artist().drawLayout(game, *game.levels[0], {.area = area, .scale = scale});
            QCOMPARE(far.items.size(), 1);
            const QImage listed = Renderer().render(Artist().drawLayout(game, *game.levels[0], {area}), scale);
            const QRect inside = listed.rect().adjusted(0, 0, -1, -1);
            QCOMPARE(Renderer().render(far, scale).copy(inside), listed.copy(inside));
        }
    }

    void theZoomedOutImageAveragesCellsAndFollowsEdits()
    {
        Game game = fourColors();
        fillCells(game, {0, 0, 10, 6}, TileRef::of(0, 0));
        Stills stills;
        QCOMPARE(stills.layout(game, *game.levels[0], 1.0 / 32).pixel(1, 1), red);
        tileLayerOf(game).cells.set({3, 2}, TileRef::of(0, 2));
        QCOMPARE(stills.layout(game, *game.levels[0], 1.0 / 32).pixel(1, 1), qRgb(191, 0, 64));
        game.images[0] = imageAsset("Sheet", imageOf({64, 16}, [](int, int) { return green; }));
        QCOMPARE(stills.layout(game, *game.levels[0], 1.0 / 32).pixel(1, 1), green);
    }

    void aFrameOfTooManyTilesIsCutShortAndSaysSo()
    {
        Game game = fourColors();
        fillCells(game, {0, 0, 64, 64}, TileRef::of(0, 0));
        tileLayerOf(game).name = "Mist";
        tileLayerOf(game).repeatWidth = tileLayerOf(game).repeatHeight = 1;
        const Play play(game);
        VERIFY_CONTAINS(Artist().drawWorld(*play.program, play.world).leftOut.text().c_str(),
                        "Tiles of the layer “Mist” are left out");
    }
};

BRICKLOOP_SUITE(TileDrawingTest)

} // namespace brickloop

#include "TileDrawingTest.moc"
