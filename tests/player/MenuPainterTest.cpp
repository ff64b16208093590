#include "player/app/MenuPainter.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"
#include "tests/player/PlayerDriver.h"
#include "tests/support/Suite.h"

#include <QPaintEngine>
#include <QRegularExpression>
#include <QSettings>

namespace brickloop {

class MenuPainterTest : public QObject {
    Q_OBJECT

    /// A page that notes the texts that are painted on it.
    struct TextPage : QPaintDevice, QPaintEngine {
        TextPage() : QPaintEngine(AllFeatures) {}

        QPaintEngine* paintEngine() const override { return const_cast<TextPage*>(this); }
        int metric(PaintDeviceMetric which) const override
        {
            return which == PdmWidth || which == PdmHeight ? 640
                   : which == PdmDevicePixelRatio          ? 1
                   : which == PdmDevicePixelRatioScaled    ? static_cast<int>(devicePixelRatioFScale())
                                                           : 96;
        }
        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState&) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawTextItem(const QPointF& place, const QTextItem& item) override
        {
            // Without the gap between lines.
            texts.emplace_back(item.text(), QRectF(place, QSizeF(item.width(), -0.7 * item.ascent())).normalized());
        }

        std::vector<std::pair<QString, QRectF>> texts;
    };

    /// Empty if all the menu's words are painted, inside the view and clear of each other.
    static QString flawOf(const Menu& menu)
    {
        const QRectF view(0, 0, 640, 480);
        TextPage page;
        {
            QPainter painter(&page);
            paintMenu(painter, menu, view, [](int) { return QImage(4, 3, QImage::Format_RGB32); });
        }
        QString painted;
        for (const auto& [text, area] : page.texts) {
            const auto meets = [&own = area](const auto& other) {
                return other.second.intersects(own.adjusted(1, 0, -1, 0));
            };
            if (!view.contains(area) || std::ranges::count_if(page.texts, meets) > 1)
                return "Out of place: " + text;
            painted += text;
        }
        for (const QString& word : toQt(menu.title + ' ' + textOf(menu)).split(QRegularExpression(R"([\s:|/]+)")))
            if (!painted.contains(word))
                return "Missing: " + word;
        return {};
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }
    void cleanup() { setTranslator({}); }

    void wordsThatAreHalfAsLongAgainStillFit()
    {
        setTranslator([](const std::string&, const std::string& english) {
            std::string longer = english;
            for (std::size_t index = 0; index < english.size() / 2; ++index)
                longer += "und ganz "[index % 9];
            return longer + "Z";
        });
        Game game = must(loadGame(examplePath("tanks")));
        game.inputs[0].keys = {"Backspace", "Mouse Middle"};
        game.inputs.push_back({"skip", {"N"}});
        game.rules.push_back({.trigger = {"pressed", {{"input", "skip"}}},
                              .actions = {{"add", {{"variable", "score"}}}, {"next-level"}}});
        PlayerDriver app(game);
        const auto visit = [&](const QStringList& labels) {
            for (const QString& label : labels) {
                QCOMPARE(flawOf(*app.screen.menu()), "");
                app.choose(label);
            }
        };
        const auto skipLevel = [&] {
            app.key(Qt::Key_N);
            app.frames(120);
        };
        visit({"Controls", "Back", "Options", "Change keys", "Player 1", "Cancel", "Back", "Back", "Play"});
        skipLevel();
        app.key(Qt::Key_Escape);
        visit({"Title screen", "Yes", "Levels", "Back", "Continue"});
        skipLevel();
        skipLevel();
        app.screen.runFrame(1);
        visit({"Title screen", "Controls"});
    }
};

BRICKLOOP_SUITE(MenuPainterTest)

} // namespace brickloop

#include "MenuPainterTest.moc"
