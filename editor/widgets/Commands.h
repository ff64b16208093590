#pragma once

#include <QAction>
#include <QMenu>
#include <QToolBar>

namespace brickloop {

struct CommandText {
    QString text;
    /// The name of a symbol, or nothing.
    QString icon;
    QKeySequence shortcut;
};

/// An action whose tooltip shows its shortcut. It is added to the owner, such as a menu or a tool bar.
QAction* addCommand(QWidget* owner, const CommandText& text, const std::function<void()>& run);
QAction* addToggle(QWidget* owner, const CommandText& text, bool isOn, const std::function<void(bool)>& toggled);

/// Its buttons can be reached with Tab.
QToolBar* makeToolBar(const QString& name, int iconSize = 20);
/// As a button with its text beside its icon.
void addLabelled(QToolBar* bar, QAction* action);
/// An empty widget that takes the room that is left.
void addSpacer(QToolBar* bar);

/// The user's text as a menu or a button has to be given it.
QString literalLabel(QString text);
/// The same for a tooltip.
QString literalTip(const QString& text);

} // namespace brickloop
