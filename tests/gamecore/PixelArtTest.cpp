#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/gamecore/Pictures.h"
#include "tests/gamecore/SheetGame.h"

#include <QDirIterator>
#include <QPainter>

namespace brickloop {

class PixelArtTest : public QObject {
    Q_OBJECT

    static constexpr QRgb black = 0xff000000;
    static constexpr QRgb white = 0xffffffff;
    static constexpr QRgb red = 0xffff0000;

    static QImage checkerboard(int side)
    {
        return imageOf({side, side}, [](int x, int y) { return (x + y) % 2 == 0 ? black : white; });
    }
    static QImage plain(QSize size, QRgb color)
    {
        return imageOf(size, [&](int, int) { return color; });
    }
    static Part imagePart(const std::string& image, double width, double height)
    {
        return {.name = "Face", .kind = Part::Kind::Image, .width = width, .height = height, .image = image};
    }

    static QImage checkerboardAt(const Transform& pose, Image::Scaling scaling, DrawItem::Fit fit = {}, int copies = 1)
    {
        const Part part = imagePart("Checks", 8, 8);
        const auto picture = flatten(
            {&part, 1}, {}, {.images = {{"Checks", {imageAsset("Checks", checkerboard(8)).file.bytes, scaling}}}});
        DrawList list{Rect().grown(50)};
        for (int copy = 0; copy < copies; ++copy)
            list.add(picture, pose, 1, fit);
        return Renderer().render(list);
    }

    /// A red hero of an odd size whom the camera follows, a post that stands still, and a tile: one on each row.
    static Game followedHeroGame(double lag)
    {
        Game game = gameWithSheet(plain({16, 16}, white));
        game.levels[0].edit().width = 4000;
        game.images.push_back(imageAsset("Red", plain({7, 7}, red)));
        addTypeOfPart(game, "Post", imagePart("Red", 7, 7));
        game.types.push_back(playableGame(withText(R""("types": [{"name": "Hero", "drawing": "Post",
            "behaviours": [{"kind": "camera-follow", "lag": $}]}])"",
                                                   fmt::format("{}", lag)))
                                 .types[0]);
        put(game, {.type = "Hero", .x = 400.3, .y = 30});
        put(game, {.type = "Post", .x = 460.4, .y = 60.2});
        tileLayerOf(game).cells.set({28, 0}, TileRef::of(0, 0));
        return game;
    }

    static int leftmostInk(const QImage& image, int y)
    {
        int x = 0;
        while (x < image.width() && image.pixel(x, y) == black)
            ++x;
        return x;
    }

    /// The darkest and the lightest grey among the sprites of a wall, at some scales and places of the camera.
    static std::pair<int, int> greysOfWall(Game game, double zoom = 1, double rotation = 0)
    {
        for (int row = -1; row < 8; ++row)
            for (int column = -1; column < 12; ++column)
                put(game, {.type = "Wall", .x = 8.0 + 16 * column, .y = 8.0 + 16 * row, .rotation = rotation * column});
        Play play(game);
        play.world.camera.zoom = zoom;
        std::pair<int, int> greys{255, 0};
        Stills stills;
        for (const double scale : {0.3125, 0.8125, 1.0, 1.6875, 3.125}) {
            play.world.camera.position += {0.37, 0.61};
            for (const QRgb color : colorsIn(stills.world(*play.program, play.world, scale)))
                greys = {std::min(greys.first, qGray(color)), std::max(greys.second, qGray(color))};
        }
        return greys;
    }

private Q_SLOTS:
    void pixelArtIsToldFromOtherImages()
    {
        QVERIFY(looksLikePixelArt(checkerboard(8)));
        QVERIFY(
            looksLikePixelArt(imageOf({16, 16}, [](int x, int) { return qRgb(x % 4 * 85, x % 4 * 85, x % 4 * 85); })));
        Random random(3);
        const auto anyColor = [&](int, int) { return qRgb(random.below(256), random.below(256), random.below(256)); };
        const QImage palette = imageOf({40, 1}, anyColor);
        QVERIFY(looksLikePixelArt(imageOf({64, 64}, [&](int, int) { return palette.pixel(random.below(40), 0); })));

        QVERIFY(!looksLikePixelArt(imageOf({40, 40}, anyColor)));
        QVERIFY(!looksLikePixelArt(imageOf({4, 100}, [](int, int y) { return qRgb(y, 2 * y, 255); })));
        for (const QRgb ground : {0U, white}) {
            QImage ball = plain({24, 24}, ground);
            QPainter painter(&ball);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setBrush(Qt::red);
            painter.setPen(Qt::NoPen);
            painter.drawEllipse(QRectF(1.3, 1.6, 21, 20));
            QVERIFY(!looksLikePixelArt(ball));
        }
        QVERIFY(!isPixelArt({}));
        QVERIFY(!isPixelArt(std::make_shared<std::string>(encodePng(checkerboard(8)).substr(0, 50))));
    }

    void pixelArtInTheCorpusIsToldFromPaintedArt()
    {
        if (corpusPath("tiled").isEmpty())
            QSKIP("BRICKLOOP_CORPUS is not set");
        const auto isArt = [](const QString& path) {
            return isPixelArt(std::make_shared<std::string>(must(readFile(path))));
        };
        for (const char* name :
             {"ldtk/atlas/SunnyLand_by_Ansimuz-extended.png", "ldtk/atlas/Cavernas_by_Adam_Saltsman.png",
              "tiled/tiled/examples/tmw_desert_spacing.png", "tiled/tiled/examples/hexmini.png",
              "tiled/wangtiles/PathAndObjects.png", "sheets/excalibur/beetle.png"})
            QVERIFY2(isArt(corpusPath(name)), name);
        for (const char* name :
             {"ldtk/atlas/Beach by deepnight.png", "tiled/wangtiles/grass_and_water.png",
              "tiled/tiled/examples/sticker-knight/map/backgroundArch.png", "xaml/moonlander/rocket.png"})
            QVERIFY2(!isArt(corpusPath(name)), name);
        int painted = 0;
        for (QDirIterator files(corpusPath("tiled/arcade/images"), {"*.png"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++painted)
            QVERIFY2(!isArt(files.next()), qPrintable(files.filePath()));
        QVERIFY(painted > 100);
    }

    void pixelArtKeepsItsColoursAtAnyScaleAndAngleUnlessSetSmooth()
    {
        using enum Image::Scaling;
        for (const double scale : {1.0, 1.5, 2.37, 5.0}) {
            for (const double angle : {0, 90, 33}) {
                const Transform pose = Transform::pose({0.3, 0.55}, angle, {scale, -scale});
                QCOMPARE(colorsIn(checkerboardAt(pose, Automatic)), (std::set{black, white}));
                QCOMPARE(colorsIn(checkerboardAt(pose, Automatic, DrawItem::Fit::Changing)), (std::set{black, white}));
                QCOMPARE(colorsIn(checkerboardAt(pose, Automatic, {}, 300)), (std::set{black, white}));
                QVERIFY(colorsIn(checkerboardAt(pose, Smooth)).size() > 2);
            }
        }
        QCOMPARE(largestDifference(checkerboardAt(Transform::pose({}, 0, {5, 5}), Automatic).copy(30, 30, 40, 40),
                                   checkerboard(8).scaled(40, 40)),
                 0);
    }

    void shrunkPixelArtIsAveraged()
    {
        Game game = gameWithSheet(checkerboard(16));
        fillCells(game, {0, 0, 11, 7}, TileRef::of(0, 0));
        for (const double scale : {0.5, 0.25, 0.125})
            for (const QRgb color : colorsIn(layoutOf(game, scale)))
                COMPARE_NEAR(qGray(color), 128, 4);
    }

    void aGameIsPixelArtByItsTilesOrElseItsDrawings()
    {
        Game game = gameWithSheet(checkerboard(16));
        const Part shape{.name = "Face", .kind = Part::Kind::Ellipse};
        addTypeOfPart(game, "Ball", shape);
        addTypeOfPart(game, "Bat", shape);
        addTypeOfPart(game, "Score", {.name = "Text", .kind = Part::Kind::Text});
        addTypeOfPart(game, "Imp", imagePart("Sheet", 16, 16));
        QVERIFY(isPixelArtGame(game, isPixelArt));
        game.tilesets.clear();
        QVERIFY(!isPixelArtGame(game, isPixelArt));
        game.drawings[0].edit().parts = game.drawings[3]->parts;
        QVERIFY(isPixelArtGame(game, isPixelArt));
        game.images[0].scaling = Image::Scaling::Smooth;
        QVERIFY(!isPixelArtGame(game, isPixelArt));
        for (const char* name : {"breakout", "asteroids", "swarm"})
            QVERIFY(!isPixelArtGame(must(loadGame(examplePath(name))), isPixelArt));
    }

    void aFrameIsItsOwnPixelsEnlarged()
    {
        Game game = followedHeroGame(0.2);
        game.images[0] = imageAsset("Sheet", checkerboard(16));
        tileLayerOf(game).parallax = 0.37;
        tileLayerOf(game).driftY = 3.3;
        fillCells(game, {0, 0, 40, 1}, TileRef::of(0, 0));
        Play play(game);
        play.world.sprites[0].setVelocity({37, 5});
        for (Stills stills; play.world.ticks < 60; play.run(7))
            QCOMPARE(stills.world(*play.program, play.world, 3),
                     stills.world(*play.program, play.world).scaled(480, 288));
    }

    void theFollowedSpriteIsSteadyInTheViewAndScenerySteadyOnTheGround()
    {
        for (const double lag : {0.0, 0.07, 0.2}) {
            Play play(followedHeroGame(lag));
            play.world.sprites[0].setVelocity({23.7, 0});
            play.run(130);
            Artist artist(isPixelArt);
            Renderer renderer;
            std::set<int> heroPlaces;
            std::set<int> postFromTile;
            std::vector<int> tilePlaces;
            for (; play.world.ticks < 170; play.run(1)) {
                for (const double blend : {0.1, 0.55, 1.0}) {
                    const QImage frame = renderer.render(artist.drawWorld(*play.program, play.world, blend), 3);
                    heroPlaces.insert(leftmostInk(frame, 90));
                    tilePlaces.push_back(leftmostInk(frame, 9));
                    postFromTile.insert(leftmostInk(frame, 180) - tilePlaces.back());
                }
            }
            QCOMPARE(heroPlaces.size(), 1);
            QCOMPARE(postFromTile, std::set{3 * (457 - 448)});
            QVERIFY(std::ranges::is_sorted(tilePlaces, std::greater()));
            QVERIFY(tilePlaces.front() - tilePlaces.back() > 40);
        }
    }

    void neighbouringSpritesShowNoSeam()
    {
        const Part box{
            .name = "Face", .kind = Part::Kind::Rectangle, .width = 16, .height = 16, .fill = Paint::solid({})};
        Part frame = imagePart("Sheet", 16, 16);
        frame.columns = 2;
        const QImage sheet = imageOf({32, 16}, [](int x, int) { return x < 16 ? white : black; });
        for (const auto scaling : {Image::Scaling::Crisp, Image::Scaling::Smooth}) {
            for (const Part& part : {box, frame}) {
                Game game = gameWithSheet(sheet, scaling);
                addTypeOfPart(game, "Wall", part);
                QCOMPARE(greysOfWall(game), std::pair(255, 255));
                QCOMPARE(greysOfWall(game, 1, 90), std::pair(255, 255));
                QCOMPARE(greysOfWall(game, 1.13, 90), std::pair(255, 255));
                // An overlap would show here as a gap does.
                game.levels[0].edit().layers[0].opacity = 0.4;
                QCOMPARE(greysOfWall(game), std::pair(102, 102));
                QCOMPARE(greysOfWall(game, 1.13), std::pair(102, 102));
            }
        }
    }

    void spritesWhoseColourIsAnimatedShowNoSeam()
    {
        const Game game = playableGame(R""("viewWidth": 160, "viewHeight": 96,
            "drawings": [{"name": "Wall", "parts": [
                {"name": "Face", "kind": "rectangle", "width": 16, "height": 16, "fill": "#ffffff"}],
              "storyboards": [{"name": "Glow", "tracks": [
                {"part": "Face", "property": "fill", "keys": [{"time": 1, "value": "#ff0000"}]}]}]}],
            "types": [{"name": "Wall", "drawing": "Wall", "storyboard": "Glow"}])"");
        QCOMPARE(greysOfWall(game), std::pair(255, 255));
    }

    void aRoundSpriteMovesByFractionsOfAPixel()
    {
        Game game = playableGame(R""("viewWidth": 40, "viewHeight": 40)"");
        addTypeOfPart(
            game, "Ball",
            {.name = "Face", .kind = Part::Kind::Ellipse, .width = 12, .height = 12, .fill = Paint::solid({})});
        put(game, {.type = "Ball", .x = 20, .y = 20});
        Play play(game);
        const QImage before = pictureOf(play);
        play.world.sprites[0].jumpTo({20.25, 20});
        QVERIFY(largestDifference(before, pictureOf(play)) > 30);
    }
};

BRICKLOOP_SUITE(PixelArtTest)

} // namespace brickloop

#include "PixelArtTest.moc"
