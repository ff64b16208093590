#pragma once

#include "editor/playtest/WatchPanel.h"
#include "player/runtime/GameView.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

#include <QToolBar>

namespace brickloop {

/// The colour that the current canvas shows at a point of its scene.
inline QColor canvasColorAt(Studio& studio, Vec2 point)
{
    return studio.canvas().grab().toImage().pixelColor(studio.canvas().toPixel(point).toPoint());
}

/// Takes a point of the canvas's scene.
inline void doubleClickAt(Studio& studio, Vec2 point)
{
    studio.doubleClick(&studio.canvas(), studio.canvas().toPixel(point));
}

/// Clicks the check box of a field.
inline void toggleField(Studio& studio, const QString& name)
{
    studio.click(studio.field(name), QPointF(6, 8));
}

/// The form row of a field, which also holds its label and its buttons.
inline QWidget* formRowOf(Studio& studio, const QString& name)
{
    return studio.field(name)->parentWidget()->parentWidget();
}

/// Checks that the window has not grown, and that no tool bar hides a button for lack of room.
inline void verifyFitsSmallScreen(Studio& studio)
{
    QCOMPARE(studio.window().size(), QSize(1366, 740));
    for (const QToolBar* bar : studio.window().findChildren<QToolBar*>())
        for (QAction* action : bar->actions())
            QVERIFY2(!bar->isVisible() || !action->isVisible() || bar->widgetForAction(action)->isVisible(),
                     qPrintable(action->text()));
}

/// Starts a play-test of Breakout, serves, and pauses once the first brick has gone.
inline void playUntilABrickBreaks(Studio& studio)
{
    studio.press(Qt::Key_F5);
    studio.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!studio.machine()->vanished().empty(), 30000);
    studio.press(Qt::Key_F6);
}

/// Takes a point of the play-test's view, in the game's units.
inline void clickInGame(Studio& studio, QPointF point)
{
    auto* view = studio.find<GameView>();
    studio.click(view->viewport(), view->fromGame(point));
}

/// Asks a paused play-test for the cause of the value with that name.
inline void askWhy(Studio& studio, const QString& name)
{
    auto* values = studio.find<WatchPanel>();
    const QTreeWidgetItem* item = values->findItems(name, Qt::MatchExactly).at(0);
    values->scrollToItem(item);
    const QRect row = values->visualItemRect(item);
    studio.click(values->viewport(), QPointF(row.right() - 20, row.center().y()));
}

/// In rows of 400, with ids from 1.
inline void appendWalls(Layer& layer, int count)
{
    for (int id = 1; id <= count; ++id)
        layer.placements.append({id, "Wall", 32.0 * (id % 400), 32.0 * std::floor(id / 400.0)});
}

inline Block addToScore(const std::string& value)
{
    return {"add", {{"variable", "score"}, {"value", value}}};
}

} // namespace brickloop
