#include "gamecore/draw/Reach.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/Pictures.h"

#include <QPainter>

namespace brickloop {

/// Caching and culling do not change what is painted. RenderingTest covers what a game should look like.
class RendererTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<Picture> box(Vec2 size, Color color, double x = 0)
    {
        const Part part{
            .kind = Part::Kind::Rectangle, .x = x, .width = size.x, .height = size.y, .fill = Paint::solid(color)};
        return flatten({&part, 1}, {}, {});
    }

    static Vec2 centerOfInk(const QImage& image)
    {
        Vec2 sum;
        double weight = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                sum += Vec2{x + 0.5, y + 0.5} * qAlpha(image.pixel(x, y));
                weight += qAlpha(image.pixel(x, y));
            }
        }
        return sum / weight;
    }

    /// The largest error in the place of a dot on a turning sprite's rim. `copies` more sprites lie out of view.
    static double worstRimError(double radius, int copies, Vec2 scale)
    {
        const auto dot = box({3, 3}, {}, radius);
        Renderer renderer;
        double worst = 0;
        for (int step = 0; step < 500; ++step) {
            const Transform pose = Transform::pose({step * 0.13, step * 0.07}, step * 0.73, scale);
            const Vec2 rim = pose.map({radius, 0});
            DrawList list{Rect::around({std::round(rim.x), std::round(rim.y)}, {16, 16})};
            list.items.assign(copies, {Transform::translation({900, 0}) * pose, 1, list.numberOf(dot)});
            list.add(dot, pose);
            worst = std::max(worst, (centerOfInk(renderer.render(list)) + list.area.topLeft() - rim).length());
        }
        return worst;
    }

    /// How far any part gets from the drawing's centre in one pass of a storyboard.
    static double furthestCorner(const Game& game, const Shared<Drawing>& drawing, int storyboard)
    {
        const double seconds = storyboard < 0 ? 0 : drawing->storyboards[storyboard].passLength();
        Artist artist;
        DrawList list{Rect().grown(limits::magnitude)};
        for (int sample = 0; sample <= 40; ++sample)
            artist.addDrawing(list, game, drawing, storyboard,
                              {.transform = Transform::translation({-drawing->centerX, -drawing->centerY}),
                               .times = {seconds * sample / 40}});
        double furthest = 0;
        for (const DrawItem& item : list.items) {
            for (const Figure& figure : list.pictureOf(item)->figures) {
                const auto [left, top, right, bottom] = reachOf(figure.part);
                for (const Vec2 corner : {Vec2{left, top}, {right, top}, {left, bottom}, {right, bottom}})
                    furthest = std::max(furthest, (item.transform * figure.transform).map(corner).length());
            }
        }
        return furthest;
    }

    static Game tiledGround(int side)
    {
        Game game = playableGame(R""("viewWidth": 200, "viewHeight": 100,
            "drawings": [{"name": "Tile", "width": 100, "height": 100,
              "parts": [{"name": "Face", "kind": "rectangle", "width": 100, "height": 100, "fill": "#ffffff"}]}],
            "types": [{"name": "Tile", "drawing": "Tile"}])"");
        Layer& layer = game.levels[0].edit().layers[0];
        layer.kind = Layer::Kind::Tiles;
        for (int index = 0; index < side * side; ++index) {
            const int row = index / side;
            layer.placements.append({.id = index + 1, .type = "Tile", .x = index % side * 100.0, .y = row * 100.0});
        }
        return game;
    }

private Q_SLOTS:
    void aLargeTurningSpriteDoesNotStep() { COMPARE_NEAR(worstRimError(400, 0, {1, 1}), 0, 0.1); }

    void aTurningCrowdStaysWithinAPixel()
    {
        for (const double radius : {4, 14, 44, 200})
            COMPARE_NEAR(worstRimError(radius, 300, {1, 1}), 0, 1);
        COMPARE_NEAR(worstRimError(20, 300, {-1.7, 1.7}), 0, 1);
        COMPARE_NEAR(worstRimError(20, 300, {1.5, 1}), 0, 1);
    }

    void aCrowdOfMixedPosesShowsAsEachDoesAfterOthers()
    {
        // Each item follows one of another size, skew or mirroring, whose pixels it must not borrow.
        const auto bar = box({12, 3}, {255, 255, 255}, 4);
        const std::array<Vec2, 5> scales{{{1, 1}, {1, 1}, {-1, 1}, {2, 0.5}, {1.5, 1.5}}};
        DrawList crowd{{0, 0, 1000, 800}, {0, 0, 0}};
        for (int row = 0; row < 20; ++row)
            for (int column = 0; column < 25; ++column)
                crowd.add(bar, Transform::pose({20 + column * 40.0, 20 + row * 40.0}, row * 18, scales.at(column % 5)));
        Renderer renderer;
        renderer.render(crowd);
        const QImage together = renderer.render(crowd);
        // With a picture number of its own, an item cannot reuse the previous item's pixels.
        for (DrawItem& item : crowd.items) {
            item.picture = static_cast<int>(crowd.pictures.size());
            crowd.pictures.push_back(bar);
        }
        QCOMPARE(together, renderer.render(crowd));
    }

    void orderHoldsAcrossEveryWayOfPainting()
    {
        const auto vectors = box({40, 40}, {0, 0, 255});
        vectors->isWorthCaching = false;
        const std::vector<std::shared_ptr<const Picture>> pictures{
            box({40, 40}, {255, 0, 0}), box({40, 40}, {0, 255, 0}), vectors, box({40, 40}, {9, 9, 9})};
        const std::array<DrawItem, 4> kinds{{{.picture = 0},
                                             {Transform::pose({}, 30, {1, 1}), 1, 1},
                                             {.picture = 2},
                                             {{}, 1, 3, DrawItem::Fit::Seamless}}};
        std::array order{0, 1, 2, 3};
        for (bool isNew = true; isNew; isNew = std::ranges::next_permutation(order).found) {
            DrawList list{.area = {-30, -96, 30, 30}, .pictures = pictures};
            for (const int kind : order)
                list.items.push_back(kinds.at(kind));
            const QImage image = Renderer().render(list);
            for (const int y : {95, 96})
                QCOMPARE(image.pixelColor(30, y), toQt(list.pictureOf(list.items.back())->figures[0].part.fill.color));
        }
    }

    void staysSharpOnADenseScreenAndWhenScaled()
    {
        DrawList list{{0, 0, 20, 20}, {}};
        list.add(box({0.5, 10}, {}), Transform::translation({10.25, 10}));
        QImage image(80, 80, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.scale(2, 2);
        Renderer().paint(painter, list);
        for (int x = 38; x < 44; ++x)
            QCOMPARE(image.pixelColor(x, 40), x == 40 || x == 41 ? Qt::white : Qt::black);
    }

    void keepsToTheClipOnAnyKindOfImage()
    {
        DrawList list{{0, 0, 40, 40}, {0, 0, 255}};
        list.add(box({20, 20}, {255, 0, 0}), Transform::translation({10, 10}));
        for (const auto format : {QImage::Format_RGB32, QImage::Format_RGB16, QImage::Format_ARGB32}) {
            QImage image(60, 60, format);
            image.fill(Qt::green);
            QImage expected = image.copy();
            QPainter(&expected).fillRect(15, 15, 30, 30, Qt::blue);
            QPainter(&expected).fillRect(15, 15, 15, 15, Qt::red);
            QPainter painter(&image);
            painter.translate(10, 10);
            painter.setClipRect(5, 5, 30, 30);
            Renderer().paintFrame(painter, list);
            QCOMPARE(largestDifference(image, expected), 0);
        }
    }

    void scrollingTilesLeaveNoSeamsAtAnyScale()
    {
        const Game game = tiledGround(8);
        Artist artist;
        Renderer renderer;
        for (int step = 0; step < 40; ++step) {
            DrawList list =
                artist.drawLayout(game, *game.levels[0], {Rect{0, 0, 300, 300}.moved({step * 1.37, step * 0.9})});
            list.background = {0, 0, 0};
            const QImage image = renderer.render(list, step % 2 == 0 ? 0.873 : 0.317);
            QImage white = image.copy();
            white.fill(Qt::white);
            QCOMPARE(image, white);
        }
    }

    void theCacheStaysWithinItsCaps()
    {
        Renderer renderer;
        DrawList list{{0, 0, 8, 8}};
        constexpr int pictures = 220;
        constexpr std::size_t pictureBytes = 1'200'000;
        for (int index = 0; index < pictures; ++index)
            list.add(box({512, 512}, {static_cast<std::uint8_t>(index), 0, 0}), {});
        QCOMPARE(renderer.render(list).pixelColor(4, 4), QColor(pictures - 1, 0, 0));
        QVERIFY(renderer.cachedBytes() > SpriteCache::restingBytes);
        QVERIFY(renderer.cachedBytes() <= SpriteCache::mostBytes + pictureBytes);
        for (int frame = 0; frame < 3; ++frame)
            renderer.render({list.area});
        QVERIFY(renderer.cachedBytes() <= SpriteCache::restingBytes);
    }

    void anImageSeenFromAfarIsSharpAgainUpClose()
    {
        QImage image(512, 512, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::black);
        image.setPixelColor(300, 300, Qt::white);
        const Part part{.kind = Part::Kind::Image, .width = 512, .height = 512, .image = "Map"};
        DrawList list{part.bounds(), {}};
        list.add(flatten({&part, 1}, {}, {.images = {{"Map", {std::make_shared<std::string>(encodePng(image))}}}}), {});
        Renderer renderer;
        QCOMPARE(renderer.render(list, 1.0 / 32).pixelColor(2, 2), Qt::black);
        QCOMPARE(renderer.render(list), image);
    }

    void onlyTilesInViewAreListedAndTheirNeighboursPrepared()
    {
        const Play play(tiledGround(40));
        const DrawList list = Artist().drawWorld(*play.program, play.world);
        QCOMPARE(list.items.size(), 3 * 2);
        QCOMPARE(list.upcoming.size(), 5 * 4 - 3 * 2);
        Renderer renderer;
        QImage image(200, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        const auto bytesAfter = [&](const DrawList& frame) {
            renderer.paintFrame(painter, frame);
            return renderer.cachedBytes();
        };
        QTRY_VERIFY(bytesAfter({.area = list.area, .upcoming = list.upcoming, .pictures = list.pictures}) >
                    sizeof(Pixel) * 100 * 100);
        const std::size_t prepared = renderer.cachedBytes();
        QCOMPARE(bytesAfter(list), prepared);
        QCOMPARE(largestDifference(image, Renderer().render(list)), 0);
    }

    void framesSettleOnTheExactPicture()
    {
        DrawList list{{0, 0, 400, 20}, {0, 0, 0}};
        for (int picture = 0; picture < 5; ++picture) {
            const auto dot = box({2, 2}, {});
            for (int phase = 0; phase < 16; ++phase) {
                const int row = phase / 4;
                list.add(dot, Transform::translation({3 + picture * 80 + phase * 4.25, 10 + row * 0.25}));
            }
        }
        QImage image(400, 20, QImage::Format_RGB32);
        QPainter painter(&image);
        Renderer renderer;
        for (int frame = 0; frame < 8; ++frame)
            renderer.paintFrame(painter, list);
        QCOMPARE(largestDifference(image, Renderer().render(list)), 0);
    }

    void anEditShowsInAnArtistThatKnewTheLevel()
    {
        Game game = tiledGround(40);
        Artist artist;
        const auto shown = [&] {
            return artist.drawLayout(game, *game.levels[0], {{-900, -900, -800, -800}}).items.size();
        };
        QCOMPARE(shown(), 0);
        game.levels[0].edit().layers[0].placements.editIf([](const Placement& each) { return each.id == 1000; },
                                                          [](Placement& each) { each.x = each.y = -850; });
        QCOMPARE(shown(), 1);
        game.drawings[0].edit().parts[0].width = game.drawings[0].edit().parts[0].height = 1580;
        QCOMPARE(shown(), 1);
        game.drawings[0].edit().parts[0].x = game.drawings[0].edit().parts[0].y = -40;
        QCOMPARE(shown(), 2);
    }

    void nothingOfAnExampleGoesBeyondItsReach()
    {
        for (const QString& name : exampleNames()) {
            const Game game = must(loadGame(examplePath(name)));
            for (const Shared<Drawing>& drawing : game.drawings)
                for (int storyboard = -1; storyboard < std::ssize(drawing->storyboards); ++storyboard)
                    QVERIFY2(furthestCorner(game, drawing, storyboard) <= furthestReach(*drawing) + 1e-6,
                             drawing->name.c_str());
        }
    }

    void aStoryboardCanReachIntoViewFromFarOutside()
    {
        Game game = playableGame(R""("viewWidth": 100, "viewHeight": 100,
            "drawings": [{"name": "Dart", "parts": [{"name": "Tip", "kind": "rectangle", "fill": "#ff0000"}],
              "storyboards": [{"name": "Fly", "tracks": [
                {"part": "Tip", "property": "x", "keys": [{"time": 1, "value": 1000}]}]}]}],
            "types": [{"name": "Dart", "drawing": "Dart", "storyboard": "Fly"}])"");
        put(game, {.type = "Dart", .x = -1950, .y = 50, .scaleX = 2});
        Play play(game);
        play.run(60);
        QCOMPARE(pictureOf(play).pixelColor(50, 50), Qt::red);
    }
};

BRICKLOOP_SUITE(RendererTest)

} // namespace brickloop

#include "RendererTest.moc"
