// Works the studio on a large level with real input events, and prints as JSON how long each gesture keeps it busy.
// The level must be filled with sprites on a grid of 32, or its first layer with tiles that are all alike.

#include "editor/app/Preferences.h"
#include "editor/app/StudioWindow.h"
#include "editor/document/TileLayers.h"
#include "editor/level/LevelCanvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QWindow>

namespace {

using namespace brickloop;

constexpr int stepsPerGesture = 30;

class Gestures {
public:
    explicit Gestures(StudioWindow& window) : m_window(window), m_canvas(*window.findChild<LevelCanvas*>()) {}

    /// For each gesture, the 90th percentile of its steps in milliseconds, or the release that ends a drag if that is
    /// slower. A step is timed from the event to the end of painting.
    QJsonObject measure()
    {
        QJsonObject figures;
        for (const bool isNear : {true, false}) {
            const auto record = [&](const QString& name, void (Gestures::*gesture)()) {
                if (isNear)
                    m_canvas.setZoom(1);
                else
                    m_canvas.fit();
                m_canvas.centerOn(m_window.document().level().bounds().center());
                m_canvas.setFocus();
                QTest::qWait(50);
                m_times.clear();
                m_release = 0;
                (this->*gesture)();
                std::ranges::sort(m_times);
                figures[name + (isNear ? ", near" : ", far")] =
                    std::max(m_times[(m_times.size() - 1) * 9 / 10], m_release);
            };
            record("pan", &Gestures::pan);
            record("zoom", &Gestures::zoom);
            record("paint", &Gestures::paint);
            if (hasCells(m_window.document().layer()))
                record("fill", &Gestures::fill);
            else
                record("drag 1,000 sprites", &Gestures::dragThousand);
            record("undo", &Gestures::undo);
            m_window.document().history().setIndex(0);
        }
        return figures;
    }

private:
    static void require(bool holds, const char* what)
    {
        if (!holds)
            qFatal("The gesture did not %s.", what);
    }

    void timed(const std::function<void()>& send)
    {
        QElapsedTimer time;
        time.start();
        send();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        m_times.push_back(static_cast<double>(time.nsecsElapsed()) / 1e6);
    }

    QPoint middle() const { return m_canvas.mapTo(&m_window, m_canvas.rect().center()); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window.windowHandle(), key, modifiers);
    }

    void drag(Qt::MouseButton button, QPoint step)
    {
        QWindow* const window = m_window.windowHandle();
        QTest::mouseMove(window, middle());
        timed([&] { QTest::mousePress(window, button, {}, middle()); });
        for (int count = 1; count <= stepsPerGesture; ++count)
            timed([&] { QTest::mouseMove(window, middle() + step * count); });
        timed([&] { QTest::mouseRelease(window, button, {}, middle() + step * stepsPerGesture); });
        m_release = m_times.back();
    }

    void pan()
    {
        const Rect before = m_canvas.visibleArea();
        drag(Qt::MiddleButton, {3, 1});
        require(m_canvas.visibleArea() != before, "pan");
    }

    void zoom()
    {
        for (int count = 0; count < stepsPerGesture; ++count) {
            const double before = m_canvas.zoom();
            // Back and forth by odd amounts, so that no zoom comes twice. Pixel art zooms only by whole steps.
            const int turn = hasCells(m_window.document().layer()) ? (count % 8 < 4 ? 120 : -120)
                             : count % 2 == 0                      ? 120
                                                                   : -115;
            QWheelEvent wheel(middle(), m_window.mapToGlobal(middle()), {}, {0, turn}, {}, Qt::ControlModifier,
                              Qt::NoScrollPhase, false);
            timed([&] { QCoreApplication::sendEvent(m_window.windowHandle(), &wheel); });
            require(m_canvas.zoom() != before, "zoom");
        }
    }

    /// Paints with the game's last type or tile, which should not be the one that fills the level.
    void paint()
    {
        Document& document = m_window.document();
        document.select([&](Selection& selection) {
            if (hasCells(document.layer()))
                selection.pickTiles({tilesetOf(document.game(), selection)->numbers().back()});
            else
                selection.pickType(document.game(), document.game().types.back()->name);
        });
        press(Qt::Key_B);
        const int before = document.history().index();
        drag(Qt::LeftButton, {8, 5});
        require(document.history().index() == before + 1, "paint");
    }

    /// Fills all of the level but the painted stroke, with ten tiles in turn.
    void fill()
    {
        Document& document = m_window.document();
        const QPoint place = middle() - QPoint(100, 50);
        press(Qt::Key_F);
        QTest::mouseMove(m_window.windowHandle(), place);
        for (int tile = 1; tile <= 10; ++tile) {
            document.select([&](Selection& selection) { selection.pickTiles({tile}); });
            QCoreApplication::processEvents();
            timed([&] { QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, {}, place); });
            require(document.layer().cells.at({}).tile() == tile, "fill");
        }
    }

    void dragThousand()
    {
        Document& document = m_window.document();
        const Rect block = Rect::around(document.level().bounds().center() + Vec2{1, 1}, Vec2{40, 25} * 32);
        std::vector<int> ids;
        for (const Placement& placement : document.layer().placements)
            if (block.contains(placement.position()))
                ids.push_back(placement.id);
        require(ids.size() == 1000, "find 1,000 sprites");
        press(Qt::Key_S);
        document.select([&](Selection& selection) { selection.pickPlacements(ids); });
        const int before = document.history().index();
        drag(Qt::LeftButton, {8, 5});
        require(document.history().index() == before + 1 && document.selection().placements == ids, "move them");
    }

    /// Undoes the earlier gestures again and again. Redoing them is not timed.
    void undo()
    {
        QUndoStack& history = m_window.document().history();
        for (int count = 0; count < stepsPerGesture; ++count) {
            const int before = history.index();
            timed([&] { press(Qt::Key_Z, Qt::ControlModifier); });
            require(history.index() == before - 1, "undo");
            if (history.index() == 0) {
                history.setIndex(history.count());
                QCoreApplication::processEvents();
            }
        }
    }

    StudioWindow& m_window;
    LevelCanvas& m_canvas;
    std::vector<double> m_times;
    double m_release = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 2) {
        fmt::print(stderr, "Usage: studio-gestures GAME\n");
        return 2;
    }
    applySavedTheme();
    StudioWindow window;
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open.");
    window.start(QApplication::arguments().last());
    fmt::print("{}", QJsonDocument(Gestures(window).measure()).toJson().toStdString());
    return 0;
}
