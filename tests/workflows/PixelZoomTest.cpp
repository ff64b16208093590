#include "gamecore/storage/Media.h"
#include "player/runtime/GameView.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class PixelZoomTest : public QObject {
    Q_OBJECT

    static Game pixelGame()
    {
        QImage image(16, 16, QImage::Format_RGB32);
        image.fill(Qt::red);
        Game game = gameFromJson(R"("viewWidth": 170, "viewHeight": 110,
            "drawings": [{"name": "D", "parts": [{"name": "P", "kind": "image", "image": "Red"}]}],
            "levels": [{"width": 170, "height": 110, "layers": [{}]}])");
        game.images.push_back({"Red", AssetFile::fromContent("red", "png", encodePng(image))});
        return game;
    }

private Q_SLOTS:
    void pixelArtIsFittedAndZoomedByWholeNumbers()
    {
        Studio studio(pixelGame());
        Canvas& canvas = studio.canvas();
        QVERIFY(canvas.zoom() >= 2);
        QCOMPARE(canvas.zoom(), std::floor(canvas.zoom()));
        studio.press(Qt::CTRL | Qt::Key_0);
        studio.press(Qt::CTRL | Qt::Key_Minus);
        QCOMPARE(canvas.zoom(), 2.0 / 3);
        for (const double zoom : {1, 2, 3, 4, 6}) {
            studio.press(Qt::CTRL | Qt::Key_Plus);
            QCOMPARE(canvas.zoom(), zoom);
        }
        // A touchpad turns by parts of a step.
        for (const double zoom : {6, 6, 8}) {
            QWheelEvent wheel({50, 50}, {}, {}, {0, 45}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&canvas, &wheel);
            QCOMPARE(canvas.zoom(), zoom);
        }
    }

    void aPlayTestEnlargesPixelArtByAWholeNumber()
    {
        Studio studio(pixelGame());
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(studio.find<GameView>() && studio.find<GameView>()->transform().m11() >= 2);
        const double scale = studio.find<GameView>()->transform().m11();
        QCOMPARE(scale, std::floor(scale));
    }
};

BRICKLOOP_SUITE(PixelZoomTest)

} // namespace brickloop

#include "PixelZoomTest.moc"
