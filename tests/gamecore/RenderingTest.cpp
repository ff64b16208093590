#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Media.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/Pictures.h"

#include <QPainter>

namespace brickloop {

/// What is painted for a game. RendererTest covers caching and culling.
class RenderingTest : public QObject {
    Q_OBJECT

    /// A red and a blue square of 20. The red one's storyboard slides it right and fades it.
    static Game squares()
    {
        Game game = playableGame(R""("viewWidth": 200, "viewHeight": 100, "variables": {"health": 1},
        "drawings": [{"name": "Square", "width": 20, "height": 20,
          "parts": [{"name": "Face", "kind": "rectangle", "width": 20, "height": 20, "fill": "#ffffff", "tinted": true}],
          "storyboards": [{"name": "Slide", "tracks": [
            {"part": "Face", "property": "x", "keys": [{"time": 1, "value": 60}]},
            {"part": "Face", "property": "opacity", "keys": [{"time": 1, "value": 0}]}]}]}],
        "types": [{"name": "Red", "drawing": "Square", "tint": "#ff0000"},
                  {"name": "Blue", "drawing": "Square", "tint": "#0000ff"}])"");
        game.levels[0].edit().background = {0, 0, 0};
        return game;
    }

    static QImage drawn(const Game& game)
    {
        return Stills().drawing(game, game.drawings[0], -1, 0, {-50, -50, 50, 50});
    }

private Q_SLOTS:
    void oneUnitIsOnePixel()
    {
        Game game = squares();
        put(game, {.type = "Red", .x = 50, .y = 50});
        const QImage view = pictureAfter(game);
        QCOMPARE(view.size(), QSize(200, 100));
        QCOMPARE(view.pixelColor(40, 40), Qt::red);
        QCOMPARE(view.pixelColor(59, 59), Qt::red);
        QCOMPARE(view.pixelColor(39, 50), Qt::black);
        QCOMPARE(view.pixelColor(50, 60), Qt::black);
        QCOMPARE(layoutOf(game).copy(view.rect()), view);
    }

    void depthGoesBeforeOrderOfPlacing()
    {
        Game game = squares();
        put(game, {.type = "Red", .x = 50, .y = 50});
        put(game, {.type = "Blue", .x = 50, .y = 50});
        QCOMPARE(pictureAfter(game).pixelColor(50, 50), Qt::blue);
        game.types[0].edit().depth = 1;
        QCOMPARE(pictureAfter(game).pixelColor(50, 50), Qt::red);
        QCOMPARE(layoutOf(game).pixelColor(50, 50), Qt::red);
    }

    void cameraMovesLayersByTheirParallaxAndNeverTheHud()
    {
        Game game = squares();
        Level& level = game.levels[0].edit();
        level.cameraX = 100;
        level.layers = {{.kind = Layer::Kind::Tiles, .parallax = 0.5}, {}, {.kind = Layer::Kind::Hud}};
        for (int layer = 0; layer < 3; ++layer)
            level.layers[layer].placements.append({.id = layer + 1, .type = "Red", .x = 150, .y = 20 + 30.0 * layer});
        const QImage view = pictureAfter(game);
        for (const QPoint place : {QPoint(100, 20), QPoint(50, 50), QPoint(150, 80)})
            QCOMPARE(view.pixelColor(place), Qt::red);
        QCOMPARE(Stills().layout(game, level).pixelColor(250, 80), Qt::black);
    }

    void drawingBetweenTicksBlendsPositions()
    {
        Game game = squares();
        put(game, {.type = "Red", .x = 50, .y = 50, .speed = 6000});
        Play play(game);
        play.run(1);
        QCOMPARE(Renderer().render(Artist().drawWorld(*play.program, play.world, 0.5)).pixelColor(100, 50), Qt::red);
    }

    void previewAndPlayShowTheSamePictureAtTheSameTime()
    {
        Game game = squares();
        game.levels[0].edit().background = {0, 0, 0, 0};
        game.types[0].edit().storyboard = "Slide";
        put(game, {.type = "Red", .x = 50, .y = 50});
        Stills stills;
        for (const int ticks : {45, 0, 30, 15}) {
            const QImage preview =
                stills.drawing(game, game.drawings[0], 0, ticks / 60.0, {-50, -50, 150, 50}, 1, {255, 0, 0});
            COMPARE_NEAR(qAlpha(preview.pixel(50 + ticks, 50)), 255 * (1 - ticks / 60.0), 1.5);
            QVERIFY(largestDifference(preview, pictureAfter(game, ticks)) <= 1);
        }
    }

    void groupsCarryTransformOpacityAndClip()
    {
        Game game = squares();
        Drawing& drawing = game.drawings[0].edit();
        drawing.parts[0].x = 30;
        drawing.parts = {{.name = "Arm",
                          .rotation = 90,
                          .opacity = 0.5,
                          .clip = must(Path::parse("M0,-50 H30 V50 H0 Z")),
                          .children = drawing.parts}};
        const QImage image = drawn(game);
        COMPARE_NEAR(qAlpha(image.pixel(50, 75)), 128, 1);
        QCOMPARE(qAlpha(image.pixel(50, 85)), 0);
        QCOMPARE(qAlpha(image.pixel(80, 50)), 0);
    }

    void gradientRunsAcrossItsPart()
    {
        Game game = squares();
        Part& face = game.drawings[0].edit().parts[0];
        face.width = 100;
        face.fill = {Paint::Kind::Linear, {}, {{0, {0, 0, 0}}, {1, {200, 0, 0}}}, {0, 0, 1, 0}};
        for (const int x : {10, 50, 90})
            COMPARE_NEAR(qRed(drawn(game).pixel(x, 50)), 2 * x + 1, 2);
    }

    void imageShowsOneFrameOfItsSheet()
    {
        QImage sheet(20, 10, QImage::Format_ARGB32);
        sheet.fill(Qt::green);
        QPainter(&sheet).fillRect(10, 0, 10, 10, Qt::yellow);
        Game game = squares();
        game.images.push_back({"Sheet", AssetFile::fromContent("sheet", "png", encodePng(sheet))});
        for (const auto& [frame, color] : {std::pair(0.9, Qt::green), {1, Qt::yellow}}) {
            game.drawings[0].edit().parts = {
                {.name = "Flip", .kind = Part::Kind::Image, .image = "Sheet", .columns = 2, .frame = frame}};
            QCOMPARE(drawn(game).pixelColor(40, 50), color);
            QCOMPARE(drawn(game).pixelColor(60, 50), color);
        }
    }

    void barsConditionsAndTextsFollowTheirExpressions()
    {
        Game game = squares();
        put(game, {.type = "Red", .x = 50, .y = 50});
        game.variables["health"] = 0.25;
        game.drawings[0].edit().parts[0].bar = "health";
        QCOMPARE(pictureAfter(game).pixelColor(44, 50), Qt::red);
        QCOMPARE(pictureAfter(game).pixelColor(46, 50), Qt::black);
        game.drawings[0].edit().parts[0].shownIf = "health > 0.5";
        QCOMPARE(pictureAfter(game).pixelColor(44, 50), Qt::black);

        const auto withText = [&](const std::string& text) {
            game.drawings[0].edit().parts = {
                {.name = "Face", .kind = Part::Kind::Text, .fill = Paint::solid({}), .text = text}};
            return pictureAfter(game);
        };
        QVERIFY(largestDifference(withText("HP {health * 100}"), withText("HP 25")) <= 1);
        QVERIFY(largestDifference(withText("HP {health * 100}"), withText("HP 26")) > 100);
    }
};

BRICKLOOP_SUITE(RenderingTest)

} // namespace brickloop

#include "RenderingTest.moc"
