#include "tests/studio/RandomUse.h"

#include "editor/fields/RowWidget.h"
#include "editor/timeline/DopeSheet.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>

namespace brickloop {

namespace {

void collectActions(const QList<QAction*>& actions, QList<QAction*>& found)
{
    for (QAction* action : actions) {
        if (action->menu() && action->isVisible())
            collectActions(action->menu()->actions(), found);
        else if (action->isVisible() && action->isEnabled() && !action->isSeparator())
            found.append(action);
    }
}

} // namespace

void closePopups(Studio& studio, Chooser& choose)
{
    for (int step = choose.below(6); step > 0 && QApplication::activePopupWidget(); --step)
        studio.press(Qt::Key_Down);
    if (QApplication::activePopupWidget())
        studio.press(Qt::Key_Return);
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

void changeAField(Studio& studio, Chooser& choose)
{
    auto* row = choose.widget<RowWidget>(&studio.window());
    if (!row)
        return;
    QWidget* editor = row->findChild<FieldEditor*>()->focusProxy();
    const FieldKind kind = row->row().field.kind;
    studio.click(editor, QPointF(6, 8));
    if (qobject_cast<QLineEdit*>(editor))
        studio.enter(kind == FieldKind::Color  ? choose.among<QString>({"red", "#12345678"})
                     : kind == FieldKind::Text ? QString("n%1").arg(choose.below(50))
                                               : QString::number(choose.among<double>({0, 0.5, 1, 3, 20, 64, 300})));
}

void makeAGesture(Studio& studio, Chooser& choose)
{
    const Workspace workspace = studio.selection().workspace;
    const bool hasCanvas = workspace == Workspace::Level || workspace == Workspace::Drawing;
    const int kind = choose.below(20);
    if (kind < 1) {
        studio.press(Qt::CTRL | choose.among<Qt::Key>({Qt::Key_1, Qt::Key_1, Qt::Key_2, Qt::Key_2, Qt::Key_2, Qt::Key_3,
                                                       Qt::Key_4, Qt::Key_5}));
    } else if (kind < 6 && hasCanvas) {
        studio.drag(&studio.canvas(), {choose.placeOnCanvas(), choose.placeOnCanvas(), choose.placeOnCanvas()});
    } else if (kind < 8 && workspace == Workspace::Drawing) {
        QWidget* lanes = studio.find<DopeSheet>()->viewport();
        studio.drag(lanes, {choose.placeIn(lanes), choose.placeIn(lanes)});
    } else if (kind < 10) {
        QWidget* list = choose.widget<QAbstractItemView>(&studio.window())->viewport();
        studio.click(list, choose.placeIn(list));
    } else if (kind < 13) {
        changeAField(studio, choose);
    } else if (kind < 15) {
        // The buttons of lists and of the inspector.
        if (auto* button = choose.widget<QAbstractButton>(choose.widget<QDockWidget>(&studio.window())->widget()))
            studio.click(button);
    } else {
        QList<QAction*> actions;
        for (QAction* menu : studio.window().menuBar()->actions())
            if (!QStringList{tr("&File"), tr("&View"), tr("&Play"), tr("&Help")}.contains(menu->text()))
                collectActions({menu}, actions);
        actions.removeIf([](const QAction* action) {
            return action->text().contains(QRegularExpression("^\\W?(Undo|Redo|Search|Play)"));
        });
        choose.among(actions)->trigger();
    }
    closePopups(studio, choose);
}

Studio::Answer agreeOrLeave(Studio& studio)
{
    return [&studio](QDialog& dialog) {
        const QPointer<QDialog> open(&dialog);
        if (!qobject_cast<QFileDialog*>(&dialog) && !studio.lastMessage.contains("Save the changes"))
            studio.press(Qt::Key_Return);
        studio.lastMessage.clear();
        if (open && open->isVisible())
            open->reject();
    };
}

} // namespace brickloop
