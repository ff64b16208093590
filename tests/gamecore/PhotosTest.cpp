#include "gamecore/paint/Stills.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/ImageCache.h"
#include "gamecore/storage/Media.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QPainter>

namespace brickloop {

/// Large images, which are decoded at a reduced size first.
class PhotosTest : public QObject {
    Q_OBJECT

    std::string m_photo;

    /// Photos of 128 by 96 units, five to a row. Each is a file of its own.
    Game album(int count) const
    {
        Game game = gameFromJson(R"("levels": [{"layers": [{}]}])");
        for (int index = 0; index < count; ++index) {
            const std::string name = fmt::format("Photo {}", index);
            game.images.push_back({name, {"assets/" + name, std::make_shared<const std::string>(m_photo)}});
            game.drawings.emplace_back(
                Drawing{.name = name, .parts = {{.name = "P", .kind = Part::Kind::Image, .width = 128, .height = 96}}});
            game.drawings.back().edit().parts[0].image = name;
            game.types.emplace_back(SpriteType{.name = name, .drawing = name});
            const int row = index / 5;
            game.levels[0].edit().layers[0].placements.append(
                {.id = index + 1, .type = name, .x = 64.0 + 128 * (index % 5), .y = 48.0 + 96 * row});
        }
        return game;
    }

    static int contrastAtMiddle(const QImage& image)
    {
        return std::abs(qGray(image.pixel(image.rect().center())) -
                        qGray(image.pixel(image.rect().center() + QPoint(1, 0))));
    }

private Q_SLOTS:
    /// As large as a phone's. It is red, with black and white lines of one pixel in the middle.
    void initTestCase()
    {
        QImage image(4032, 3024, QImage::Format_RGB32);
        image.fill(Qt::red);
        QPainter painter(&image);
        for (int x = 1800; x < 2200; ++x)
            painter.fillRect(x, 1400, 1, 224, x % 2 == 0 ? Qt::black : Qt::white);
        painter.end();
        QBuffer file;
        QVERIFY(image.save(&file, "jpeg", 90));
        m_photo = file.data().toStdString();
    }

    void manyPhotosAllShowInAStillAndInTheFirstFrame()
    {
        const Game game = album(25);
        Stills stills;
        const QImage still = stills.layout(game, *game.levels[0]);
        QVERIFY(stills.report().empty());

        const Game played = album(25);
        QVERIFY(prepareToPlay(played));
        const Play play(played);
        const QImage frame = Stills(Waiting::Briefly).world(*play.program, play.world);
        for (const QImage& image : {still, frame})
            for (int index = 0; index < 25; ++index)
                QVERIFY(image.pixelColor(128 * (index % 5) + 20, 96 * (index / 5) + 20).red() > 250);
    }

    void onlyAReducedCopyIsDecodedAndItIsKept()
    {
        const Game game = album(20);
        const auto find = [&](int index) {
            return *ImageCache::shared().find(game.images[index].file.bytes, {{400, 300}}).raster;
        };
        const Raster first = find(0);
        QCOMPARE(first.pixels.size(), QSize(504, 378));
        for (int index = 1; index < 20; ++index)
            find(index);
        QCOMPARE(find(0).pixels.cacheKey(), first.pixels.cacheKey());
    }

    void aWindowShowsTheSmallCopyUntilTheSharpOneIsReady()
    {
        const Game game = album(1);
        QVERIFY(findDamagedMedia(game).empty());
        Stills stills(Waiting::Briefly);
        const auto closeUp = [&] { return stills.drawing(game, game.drawings[0], -1, 0, {-2, -2, 2, 2}, 31.5); };
        const QImage first = closeUp();
        QVERIFY(stills.report().isPending);
        QCOMPARE(first.pixelColor(63, 63).alpha(), 255);
        QVERIFY(contrastAtMiddle(first) < 20);
        QTRY_VERIFY_WITH_TIMEOUT(contrastAtMiddle(closeUp()) > 200, 60'000);
        QVERIFY(stills.report().empty());
    }

    void keptPixelsOfASmallCopyAreReplaced()
    {
        const Game game = album(1);
        QVERIFY(findDamagedMedia(game).empty());
        const Rect area{-8, -8, 8, 8};
        Stills stills(Waiting::Briefly);
        const QImage first = stills.drawing(game, game.drawings[0], -1, 0, area, 12);
        const QImage sharp = Stills().drawing(album(1), game.drawings[0], -1, 0, area, 12);
        QVERIFY(first != sharp);
        QTRY_COMPARE_WITH_TIMEOUT(stills.drawing(game, game.drawings[0], -1, 0, area, 12), sharp, 60'000);
    }

    void aPhotoThatKeepsChangingSizeShowsInItsPlaceFromFewCopies()
    {
        const Game game = album(1);
        for (const auto fit : {DrawItem::Fit::Changing, DrawItem::Fit::Steady}) {
            Artist artist;
            Renderer renderer;
            QImage frame(800, 600, QImage::Format_RGB32);
            for (int width = 300; width <= 700; width += 4) {
                DrawList list{{0, 0, 800, 600}};
                const double scale = width / 128.0;
                artist.addDrawing(list, game, game.drawings[0], -1,
                                  {Transform::pose({400, 300}, 0, {scale, scale}), 1, fit});
                QPainter painter(&frame);
                renderer.paintFrame(painter, list);
                for (const int side : {-1, 1}) {
                    QVERIFY(frame.pixelColor(400 + side * (width / 2 - 2), 300).red() > 250);
                    QCOMPARE(frame.pixelColor(400 + side * (width / 2 + 2), 300), QColor(Qt::black));
                }
            }
            QVERIFY(renderer.cachedBytes() < std::size_t{8} << 20U);
        }
    }

    void whenRoomRunsOutLargeRastersKeepThePartInUse()
    {
        RasterPool pool(qsizetype{40} << 20);
        const QSize whole(2048, 2048);
        const QRectF part(0.5, 0.5, 0.1, 0.1);
        const Game game = album(12);
        for (const Image& image : game.images)
            pool.add(image.file.bytes, {QImage(whole, QImage::Format_ARGB32_Premultiplied), whole, {}}, part);
        for (const Image& image : game.images)
            QVERIFY(pool.nearest(image.file.bytes, whole, part));
        QVERIFY(!pool.nearest(game.images[0].file.bytes, whole, {0, 0, 1, 1}));
    }

    void aDamagedOrMissingImageIsReportedInEachPicture()
    {
        Game game = album(3);
        game.images[1].file.bytes = std::make_shared<const std::string>(m_photo.substr(0, 100));
        game.images[2].file.bytes = nullptr;
        Stills stills;
        for (int picture = 0; picture < 2; ++picture) {
            stills.layout(game, *game.levels[0]);
            VERIFY_CONTAINS(errorOf(stills.checkComplete()), "The image “Photo 1”: The image is damaged");
            VERIFY_CONTAINS(errorOf(stills.checkComplete()), "The image “Photo 2”: Its file is missing");
        }
        stills.sprite(game, "Photo 0", {32, 32});
        QVERIFY(stills.checkComplete());
    }
};

BRICKLOOP_SUITE(PhotosTest)

} // namespace brickloop

#include "PhotosTest.moc"
