#include "player/runtime/GameView.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// A view that cannot draw something in full shows a notice that says so.
class NoticeTest : public QObject {
    Q_OBJECT

    static Game gameOfOnePart(const std::string& part)
    {
        return gameFromJson(
            R"("drawings": [{"name": "Fence", "width": 200, "height": 100, "parts": [{"name": "Wire", )" + part +
            R"(}]}], "types": [{"name": "T", "drawing": "Fence"}], )"
            R"("levels": [{"layers": [{"placements": [{"id": 1, "type": "T", "x": 320, "y": 240}]}]}])");
    }

    static Game gameOfSvg(const QByteArray& content)
    {
        Game game = gameOfOnePart(R"("kind": "image", "image": "Art", "width": 200, "height": 100)");
        game.images.push_back(
            {"Art",
             AssetFile::fromContent("art", "svg", "<svg width='9' height='9'>" + content.toStdString() + "</svg>")});
        return game;
    }

    static bool showsNotice(QWidget& view) { return view.grab().toImage().pixelColor(13, 16) == QColor(255, 214, 102); }

private Q_SLOTS:
    void aLimitIsNamedOnBothCanvasesAndInAPlayTestUntilItIsMet()
    {
        Studio studio(gameOfOnePart(R"("kind": "ellipse", "width": 200, "height": 100, )"
                                    R""("stroke": "#ffffff", "strokeWidth": 1, "dashes": "0.01")""));
        const QString words =
            "The drawing “Fence”: The stroke of “Wire” is drawn solid. It has more than the limit of 20000";
        Canvas& level = studio.canvas();
        QVERIFY(showsNotice(level));
        VERIFY_CONTAINS(level.notice(), words);
        studio.screenshot("notice-level");

        studio.press(Qt::Key_F5);
        GameView& view = *studio.find<GameView>();
        QTRY_VERIFY(showsNotice(view));
        VERIFY_CONTAINS(view.notice(), words);
        studio.screenshot("notice-play");
        studio.press(Qt::Key_Escape);

        studio.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(&studio.canvas() != &level && showsNotice(studio.canvas()));
        VERIFY_CONTAINS(studio.canvas().notice(), words);
        studio.document().edit("Mend", [](Game& game, Selection&) { game.drawings[0].edit().parts[0].dashes = "4"; });
        QVERIFY(!showsNotice(studio.canvas()));
    }

    void aSlowSvgAppearsWithoutInputOrNotice()
    {
        Studio studio(gameOfSvg(QByteArray("<rect width='9' height='9' fill='red' opacity='.9'/>").repeated(1000)));
        const QPoint inside = studio.canvas().toPixel({330, 250}).toPoint();
        QTRY_COMPARE_WITH_TIMEOUT(studio.canvas().grab().toImage().pixelColor(inside), QColor(Qt::red), 60'000);
        QCOMPARE(studio.canvas().notice(), "");
    }

    void anSvgThatIsTooHeavyIsNamed()
    {
        Studio studio(gameOfSvg("<filter id='a'><feTurbulence baseFrequency='.1' numOctaves='9'/></filter>" +
                                QByteArray("<rect width='9' height='9' filter='url(#a)'/>").repeated(50'000)));
        QTRY_VERIFY_WITH_TIMEOUT(showsNotice(studio.canvas()), 120'000);
        VERIFY_CONTAINS(studio.canvas().notice(), "The image “Art”: The SVG needs more than the limit of 4 s");
        studio.screenshot("notice-svg");
    }
};

BRICKLOOP_SUITE(NoticeTest)

} // namespace brickloop

#include "NoticeTest.moc"
