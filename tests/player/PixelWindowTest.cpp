#include "gamecore/storage/Media.h"
#include "tests/player/PlayerDriver.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// How a small game, or one of pixel art, fits its window.
class PixelWindowTest : public QObject {
    Q_OBJECT

    /// Stripes of one pixel, red and green, fill its view of 320 by 240.
    static Game stripes(Image::Scaling scaling)
    {
        QImage image(320, 240, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y, x % 2 == 0 ? Qt::red : Qt::green);
        Game game = gameFromJson(R"("viewWidth": 320, "viewHeight": 240,
            "drawings": [{"name": "D", "parts": [
                {"name": "P", "kind": "image", "image": "Stripes", "width": 320, "height": 240}]}],
            "types": [{"name": "T", "drawing": "D"}],
            "levels": [{"layers": [{"placements": [{"id": 1, "type": "T", "x": 160, "y": 120}]}]}])");
        game.images.push_back({"Stripes", AssetFile::fromContent("stripes", "png", encodePng(image)), scaling});
        return game;
    }

private Q_SLOTS:
    void aSmallGameOpensEnlarged()
    {
        const PlayerDriver app(stripes(Image::Scaling::Smooth));
        QVERIFY(app.window.width() >= 640);
        QCOMPARE(app.screen.windowSizeWithin({1366, 768}), QSize(640, 480));
        QCOMPARE(app.screen.windowSizeWithin({1920, 1080}), QSize(1280, 960));
        QCOMPARE(PlayerDriver(probeGame()).screen.windowSizeWithin({1920, 1080}), QSize(640, 480));
    }

    void pixelArtHasPixelsOfOneSizeInAnyWindow()
    {
        PlayerDriver app(stripes(Image::Scaling::Automatic));
        app.key(Qt::Key_Return);
        app.window.resize(1366, 768);
        QTRY_COMPARE(app.screen.width(), 1366);
        app.frames(1);
        const QImage shown = app.screen.grab().toImage();
        for (int x = -203; x < 960 + 203; ++x)
            QCOMPARE(shown.pixelColor(203 + x, 384), x < 0 || x >= 960 ? Qt::black
                                                     : x / 3 % 2 == 0  ? Qt::red
                                                                       : Qt::green);
    }

    void otherArtFillsTheWindow()
    {
        PlayerDriver app(stripes(Image::Scaling::Smooth));
        app.window.resize(1366, 768);
        QTRY_COMPARE(app.screen.transform().m11(), 3.2);
    }
};

BRICKLOOP_SUITE(PixelWindowTest)

} // namespace brickloop

#include "PixelWindowTest.moc"
