#include "editor/widgets/LatinShortcuts.h"

#include "player/runtime/Keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace brickloop {

LatinShortcuts::LatinShortcuts()
{
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !receiver->isWindowType())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const QChar::Script script = press.key() < Qt::Key_Escape ? QChar::script(press.key()) : QChar::Script_Common;
    const std::string place = usKeyAt(press.nativeScanCode());
    if (script <= QChar::Script_Latin || place.empty())
        return false;
    const QWidget* focus = QApplication::focusWidget();
    if (focus && focus->testAttribute(Qt::WA_InputMethodEnabled) && !press.modifiers().testFlag(Qt::ControlModifier))
        return false;
    QKeyEvent latin(QEvent::KeyPress, place.front(), press.modifiers(), press.nativeScanCode(), 0,
                    press.nativeModifiers(), press.text(), press.isAutoRepeat());
    latin.setTimestamp(press.timestamp());
    QApplication::sendEvent(receiver, &latin);
    return true;
}

} // namespace brickloop
