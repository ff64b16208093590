#include "editor/widgets/Commands.h"

#include "editor/widgets/Icons.h"

#include <QActionEvent>
#include <QTextDocument>
#include <QToolButton>

namespace brickloop {

namespace {

class ReachableToolBar : public QToolBar {
protected:
    void actionEvent(QActionEvent* event) override
    {
        QToolBar::actionEvent(event);
        if (QWidget* button = widgetForAction(event->action()); button && button->inherits("QToolButton"))
            button->setFocusPolicy(Qt::TabFocus);
    }
};

} // namespace

QAction* addCommand(QWidget* owner, const CommandText& text, const std::function<void()>& run)
{
    auto* action = new QAction(symbol(text.icon), text.text, owner);
    action->setShortcut(text.shortcut);
    if (!text.shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), text.shortcut.toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QAction* addToggle(QWidget* owner, const CommandText& text, bool isOn, const std::function<void(bool)>& toggled)
{
    QAction* action = addCommand(owner, text, {});
    action->setCheckable(true);
    action->setChecked(isOn);
    if (toggled)
        QObject::connect(action, &QAction::triggered, owner, toggled);
    return action;
}

QToolBar* makeToolBar(const QString& name, int iconSize)
{
    auto* bar = new ReachableToolBar;
    bar->setWindowTitle(name);
    bar->setAccessibleName(name);
    bar->setIconSize({iconSize, iconSize});
    bar->setMovable(false);
    return bar;
}

QString literalLabel(QString text)
{
    return text.replace('&', "&&");
}

QString literalTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void addLabelled(QToolBar* bar, QAction* action)
{
    bar->addAction(action);
    static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void addSpacer(QToolBar* bar)
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
}

} // namespace brickloop
