#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QWindow>

namespace brickloop {

class RussianKeysTest : public QObject {
    Q_OBJECT

    static void pressAt(Studio& studio, unsigned keyCode, const QString& letter, Qt::KeyboardModifiers modifiers = {})
    {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, letter.toUpper().front().unicode(), modifiers, keyCode, 0, 0, letter);
            QApplication::sendEvent(studio.window().windowHandle(), &event);
        }
        QApplication::processEvents();
    }

private Q_SLOTS:
    void toolsAndShortcutsFollowThePhysicalKey()
    {
        Studio studio;
        const std::size_t bricks = studio.placements().size();
        const Vec2 brick = studio.placements().at(bricks / 2).position();
        // E, for the eraser, and then Ctrl+Z.
        pressAt(studio, 26, "у");
        studio.clickAt(brick);
        QCOMPARE(studio.placements().size(), bricks - 1);
        pressAt(studio, 52, "я", Qt::ControlModifier);
        QCOMPARE(studio.placements().size(), bricks);
    }

    void aFieldTakesTheLettersAsTheyAre()
    {
        Studio studio;
        studio.press(Qt::CTRL | Qt::Key_5);
        studio.click(studio.field("title"));
        // Ctrl+A.
        pressAt(studio, 38, "ф", Qt::ControlModifier);
        pressAt(studio, 26, "у");
        pressAt(studio, 52, "я");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.game().title, "уя");
    }
};

BRICKLOOP_SUITE(RussianKeysTest)

} // namespace brickloop

#include "RussianKeysTest.moc"
