#include "editor/guide/ControlFinder.h"

#include "editor/fields/RowWidget.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace brickloop {

namespace {

bool hasLabel(QString text, const Control& control)
{
    return text.remove('&').remove("…") == control.shownLabel();
}

template <class T, class Fits> T* findShown(const QWidget& within, const Fits& fits)
{
    for (T* widget : within.findChildren<T*>())
        if (widget->isVisible() && fits(*widget))
            return widget;
    return nullptr;
}

std::optional<FoundControl> findButtonIn(const QWidget& within, const Control& control)
{
    auto* button = findShown<QAbstractButton>(within, [&](const QAbstractButton& each) {
        const auto* tool = qobject_cast<const QToolButton*>(&each);
        return hasLabel(tool && tool->defaultAction() ? tool->defaultAction()->text() : each.text(), control);
    });
    if (!button)
        return std::nullopt;
    return FoundControl{control.name, button, button->rect(), button->isCheckable() && !button->isChecked()};
}

std::optional<FoundControl> findInMenus(QMenuBar& bar, const Control& control)
{
    for (QAction* title : bar.actions()) {
        QMenu* menu = title->isVisible() ? title->menu() : nullptr;
        for (QAction* action : menu ? menu->actions() : QList<QAction*>())
            if (hasLabel(action->text(), control))
                return menu->isVisible() ? FoundControl{control.name, menu, menu->actionGeometry(action)}
                                         : FoundControl{control.name, &bar, bar.actionGeometry(title)};
    }
    return std::nullopt;
}

std::optional<FoundControl> findArea(const QWidget& window, const Control& control)
{
    // A list's tool bar has the list's name.
    auto* area = findShown<QWidget>(window, [&](const QWidget& each) {
        return !each.accessibleName().isEmpty() && hasLabel(each.accessibleName(), control) &&
               !qobject_cast<const QToolBar*>(&each);
    });
    if (!area)
        return std::nullopt;
    const auto* list = qobject_cast<QAbstractItemView*>(area);
    return FoundControl{control.name, area, area->rect(), list && !list->selectionModel()->hasSelection()};
}

std::optional<FoundControl> findType(const QWidget& window, const Control& control)
{
    const std::optional<FoundControl> area = findArea(window, controlNamed("sprite-types").value());
    const auto* list = area ? qobject_cast<QAbstractItemView*>(area->widget) : nullptr;
    for (int row = 0; list && row < list->model()->rowCount(); ++row)
        if (const QModelIndex index = list->model()->index(row, 0); index.data() == control.shownLabel())
            return FoundControl{control.name, list->viewport(), list->visualRect(index),
                                !list->selectionModel()->isSelected(index)};
    return std::nullopt;
}

} // namespace

std::optional<FoundControl> findControl(QMainWindow& window, const Control& control)
{
    switch (control.kind) {
    case Control::Kind::Tab: return findButtonIn(*window.findChild<QToolBar*>("main"), control);
    case Control::Kind::Area: return findArea(window, control);
    case Control::Kind::Type: return findType(window, control);
    case Control::Kind::Field: {
        const QString name = control.shownLabel();
        auto* row = findShown<RowWidget>(window, [&](const RowWidget& each) { return each.objectName() == name; });
        if (!row)
            return std::nullopt;
        return FoundControl{control.name, row, row->rect(), row->row().value == Value(std::string())};
    }
    case Control::Kind::Button: break;
    }
    const std::optional<FoundControl> button = findButtonIn(window, control);
    return button ? button : findInMenus(*window.menuBar(), control);
}

std::optional<FoundControl> findNextControl(QMainWindow& window, const Game& game, const Names& names)
{
    std::optional<FoundControl> last;
    for (const std::string& name : names) {
        const Control control = controlNamed(name).value();
        if (control.kind == Control::Kind::Type && !game.type(control.label))
            break;
        std::optional<FoundControl> found = findControl(window, control);
        if (!found && !control.tab.empty())
            if (auto tab = findControl(window, controlNamed(control.tab).value()); tab && tab->awaitsChoice)
                return tab;
        if (found && found->awaitsChoice)
            return found;
        last = found ? found : last;
    }
    return last;
}

} // namespace brickloop
