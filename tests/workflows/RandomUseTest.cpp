#include "tests/studio/RandomUse.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QWindow>

namespace brickloop {

class RandomUseTest : public QObject {
    Q_OBJECT

    /// Stages 0 to 4 are the workspaces, and stage 5 is a play-test.
    static void goToStage(Studio& studio, int stage)
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        studio.window().playTest().stop();
        while (stage == 5 && !studio.document().problems().empty() && studio.document().history().canUndo())
            studio.document().history().undo();
        studio.press(stage == 5 ? QKeyCombination(Qt::Key_F5) : Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + stage));
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void undoRestoresEveryEarlierGame()
    {
        Game game = templateGame("clown");
        game.levels.resize(2);
        Studio studio(game);
        // Painting would take most of the time, and is not tested here.
        studio.window().setUpdatesEnabled(false);
        studio.otherwise = agreeOrLeave(studio);
        Chooser choose(studio);
        const QUndoStack& history = studio.document().history();
        std::vector<std::string> jsonByIndex{studio.json()};
        QSet<QString> kinds;
        const auto viewNow = [&] {
            QMap<QString, double> zooms;
            for (const Canvas* canvas : studio.window().centralWidget()->findChildren<Canvas*>())
                zooms[canvas->accessibleName()] = canvas->zoom();
            return std::tuple(zooms, studio.document().view().hiddenLayers, studio.document().view().lockedLayers);
        };
        for (int edits = 0; edits < 1000;) {
            int before = history.index();
            const Game earlier = studio.game();
            makeAGesture(studio, choose);
            // A command that changes the tool also ends a route that earlier clicks drew, as a step of its own.
            if (history.index() == before + 2 && history.undoText() == "Draw route" &&
                history.text(before) != "Draw route") {
                studio.document().history().undo();
                jsonByIndex.resize(++before);
                jsonByIndex.push_back(studio.json());
                studio.document().history().redo();
            }
            QVERIFY2(history.index() - before <= 1, qPrintable(history.undoText()));
            if (studio.game() == earlier)
                continue;
            QCOMPARE(history.index(), before + 1);
            ++edits;
            kinds.insert(history.undoText());
            jsonByIndex.resize(history.index());
            jsonByIndex.push_back(studio.json());
            if (edits % 20 == 0)
                must(readGameJson(jsonByIndex.back(), [](const std::string&) { return nullptr; }));
            if (choose.below(4) > 0)
                continue;
            const auto view = viewNow();
            const int back = std::min(history.index(), 1 + choose.below(6));
            const int forward = choose.below(back + 1);
            for (int step = 0; step < back + forward; ++step) {
                studio.press(step < back ? Qt::CTRL | Qt::Key_Z : Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
                QVERIFY(studio.json() == jsonByIndex.at(history.index()));
            }
            QVERIFY2(history.index() == before + 1 - back + forward,
                     QApplication::focusWidget()->metaObject()->className());

            QVERIFY(viewNow() == view);
        }
        QVERIFY2(kinds.size() >= 60, qPrintable(kinds.values().join(", ")));
        while (history.canUndo())
            studio.document().history().undo();
        QVERIFY(studio.json() == jsonByIndex.front());
    }

    void anyArrangingOfRulesCanBeReadBackAndUndone()
    {
        Studio studio(gameWithWallRules({{.trigger = {"tick"}, .actions = {{"if"}, {"repeat"}}}}));
        studio.window().setUpdatesEnabled(false);
        studio.otherwise = agreeOrLeave(studio);
        Chooser choose(studio);
        const RulePage page(studio);
        const std::string first = studio.json();
        const QList<QKeyCombination> keys{Qt::ALT | Qt::Key_Up,
                                          Qt::ALT | Qt::Key_Down,
                                          Qt::ALT | Qt::Key_Left,
                                          Qt::ALT | Qt::Key_Right,
                                          Qt::CTRL | Qt::Key_C,
                                          Qt::CTRL | Qt::Key_V,
                                          Qt::CTRL | Qt::Key_D,
                                          Qt::CTRL | Qt::Key_Z,
                                          Qt::Key_Delete,
                                          Qt::Key_Return,
                                          Qt::Key_Tab,
                                          Qt::Key_F,
                                          Qt::Key_F9,
                                          Qt::Key_R};
        for (int step = 0; step < 800; ++step) {
            // A type's buttons lead to other workspaces.
            studio.press(Qt::CTRL | Qt::Key_3);
            QWidget* lines = page.list().viewport();
            const int kind = choose.below(20);
            if (kind < 3) {
                studio.drag(lines, {choose.placeIn(lines), choose.placeIn(lines), choose.placeIn(lines)});
            } else if (kind < 7) {
                studio.click(lines, QPointF(choose.below(260), choose.placeIn(lines).y()));
            } else if (kind < 10) {
                page.list().setFocus();
                studio.press(Qt::Key_A);
                if (QApplication::activePopupWidget())
                    studio.enter(choose.among<QString>({"if", "loop", "my", "spawn", "list", "set", "glide"}));
            } else if (kind < 12) {
                changeAField(studio, choose);
            } else if (kind < 19) {
                studio.press(choose.among(keys));
            } else if (choose.below(3) == 0) {
                studio.click(studio.find<QListWidget>("Sprite types")->viewport(), QPointF(30, 20));
                page.list().setFocus();
            } else if (auto* button =
                           choose.widget<QAbstractButton>(studio.window().findChild<QWidget*>("inspector form"));
                       button && choose.below(3) > 0) {
                studio.click(button);
            } else {
                studio.command(choose.among<QString>({"Make a Custom Action", "New Custom Behaviour"}));
            }
            closePopups(studio, choose);
            if (step % 20 == 0)
                QVERIFY(must(readGameJson(studio.json(), [](const std::string&) { return nullptr; })) == studio.game());
        }
        QVERIFY(studio.document().history().index() > 60);
        studio.document().history().setIndex(0);
        QVERIFY(studio.json() == first);
    }

    void randomInputLeavesAGameThatSaves()
    {
        Studio studio(templateGame("breakout"));
        studio.otherwise = agreeOrLeave(studio);
        Chooser choose(studio);
        QWidget* window = &studio.window();
        const QList<Qt::Key> keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Space,
                                  Qt::Key_Tab,    Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,
                                  Qt::Key_Home,   Qt::Key_F2,     Qt::Key_F5,     Qt::Key_F6,        Qt::Key_F7,
                                  Qt::Key_F8,     Qt::Key_F9};
        QSet<QString> visited;
        Qt::MouseButton held = Qt::NoButton;
        QPointF place(600, 400);
        for (int event = 0; event < 10000; ++event) {
            QWidget* target = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : window;
            // The menu bar, the window's own tool bar and the docks' titles would soon close or empty the window.
            if (target->parentWidget() == studio.window().menuBar())
                target->close();
            const int kind = choose.below(10);
            const Qt::KeyboardModifiers modifiers =
                choose.among<Qt::KeyboardModifiers>({{}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
            if (kind < 3) {
                QWidget* panel = target != window                     ? target
                                 : choose.below(2) == 0               ? studio.window().centralWidget()
                                 : choose.widget<QDockWidget>(window) ? choose.widget<QDockWidget>(window)->widget()
                                                                      : studio.window().centralWidget();
                place = window->mapFromGlobal(panel->mapToGlobal(choose.placeIn(panel)));
                place = {std::clamp(place.x(), 1.0, window->width() - 2.0),
                         std::clamp(place.y(), 1.0, window->height() - 2.0)};

                studio.moveMouse(window, place, modifiers);
            } else if (kind < 7) {
                const bool isDown = held == Qt::NoButton;
                const Qt::MouseButton button =
                    isDown ? choose.among<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                                            Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
                           : held;
                held = isDown ? button : Qt::NoButton;
                studio.setButton(window, place, button, isDown, modifiers);
            } else if (kind < 8) {
                studio.press(choose.among(keys));
            } else if (choose.below(3) > 0) {
                studio.press(
                    QKeyCombination(modifiers & Qt::ShiftModifier,
                                    static_cast<Qt::Key>(choose.below(4) == 0 ? Qt::Key_0 + choose.below(10)
                                                                              : Qt::Key_A + choose.below(26))));
            } else {
                studio.press(Qt::CTRL | choose.among<Qt::Key>({Qt::Key_1, Qt::Key_2, Qt::Key_2, Qt::Key_3, Qt::Key_4,
                                                               Qt::Key_5, Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X,
                                                               Qt::Key_D, Qt::Key_G, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}));
            }
            if (event % 100 == 0 && !choose.widget<QDockWidget>(window))
                Q_EMIT window->findChild<Canvas*>()->tabPressed();
            // Play runs on the clock, so no two runs go alike, and chance alone could miss a workspace.
            if (event % 250 == 249) {
                if (held != Qt::NoButton)
                    studio.setButton(window, place, std::exchange(held, Qt::NoButton), false);
                goToStage(studio, event / 250 % 6);
            }
            visited.insert(studio.machine() ? "play" : QString::number(static_cast<int>(studio.selection().workspace)));
        }
        QVERIFY2(visited.contains({"0", "1", "2", "3", "4", "play"}), qPrintable(visited.values().join(' ')));
        studio.setButton(window, place, held == Qt::NoButton ? Qt::LeftButton : held, false);
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        studio.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(studio.document().history().count() > 0);
        // Not Ctrl+S: the random input may have begun a new game.
        studio.expectPath(studio.scratch("kept"));
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(must(loadGame(studio.scratch("kept"))) == studio.game());
    }
};

BRICKLOOP_SUITE(RandomUseTest)

} // namespace brickloop

#include "RandomUseTest.moc"
