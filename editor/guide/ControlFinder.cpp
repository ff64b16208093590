#include "editor/guide/ControlFinder.h"

#include "editor/fields/RowWidget.h"
#include "gamecore/catalog/Sentence.h"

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

std::optional<FoundControl> findItem(const QWidget& window, const std::string& listName, const Control& control)
{
    const std::optional<FoundControl> area = findArea(window, controlNamed(listName).value());
    const auto* list = area ? qobject_cast<QAbstractItemView*>(area->widget) : nullptr;
    if (!list)
        return std::nullopt;
    const Qt::MatchFlags match = control.kind == Control::Kind::Rule ? Qt::MatchContains | Qt::MatchCaseSensitive
                                                                     : Qt::MatchFlags(Qt::MatchExactly);
    const QModelIndex index =
        list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, control.shownLabel(), 1, match).value(0);
    if (!index.isValid())
        return std::nullopt;
    return FoundControl{control.name, list->viewport(), list->visualRect(index),
                        !list->selectionModel()->isSelected(index)};
}

std::optional<FoundControl> findRow(const QWidget& window, const Control& control)
{
    const QString name = control.shownLabel();
    auto* row = findShown<RowWidget>(window, [&](const RowWidget& each) { return each.objectName() == name; });
    if (!row)
        return std::nullopt;
    const Value& value = row->row().value;
    return FoundControl{control.name, row, row->rect(),
                        control.wantedValue.empty() ? value == Value(std::string())
                                                    : describeValue(value) != control.wantedValue};
}

/// Until a sprite is selected, the inspector may show its type, which has fields of the same names.
bool awaitsSprite(const QWidget& window, const Document& document)
{
    const std::optional<FoundControl> select = findButtonIn(window, controlNamed("select").value());
    return select && !select->awaitsChoice && document.selection().placements.empty();
}

} // namespace

std::optional<FoundControl> findControl(QMainWindow& window, const Control& control)
{
    switch (control.kind) {
    case Control::Kind::Tab: return findButtonIn(*window.findChild<QToolBar*>("main"), control);
    case Control::Kind::Area: return findArea(window, control);
    case Control::Kind::Type: return findItem(window, "sprite-types", control);
    case Control::Kind::Drawing: return findItem(window, "drawings", control);
    case Control::Kind::Rule: return findItem(window, "rule-list", control);
    case Control::Kind::Field: return findRow(window, control);
    case Control::Kind::Button: break;
    }
    const std::optional<FoundControl> button = findButtonIn(window, control);
    return button ? button : findInMenus(*window.menuBar(), control);
}

std::optional<FoundControl> findNextControl(QMainWindow& window, const Document& document, const Names& names)
{
    std::optional<FoundControl> last;
    for (const std::string& name : names) {
        const Control control = controlNamed(name).value();
        if (control.kind == Control::Kind::Type && !document.game().type(control.label))
            break;
        if (name == "save" && !document.isModified())
            continue;
        std::optional<FoundControl> found = findControl(window, control);
        if (!found && !control.tab.empty())
            if (auto tab = findControl(window, controlNamed(control.tab).value()); tab && tab->awaitsChoice)
                return tab;
        if (found && (found->awaitsChoice || (name == "level-canvas" && awaitsSprite(window, document))))
            return found;
        last = found ? found : last;
    }
    return last;
}

} // namespace brickloop
