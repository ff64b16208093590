// The side of Controls that knows Qt. The rest is compiled into the web player too.
#include "player/runtime/Controls.h"

#include <QKeyEvent>

namespace brickloop {

namespace {

unsigned codeOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<unsigned>(event.key());
}

} // namespace

std::string keyName(int key)
{
    static const std::map<int, std::string> named{
        {Qt::Key_Left, "Left"},   {Qt::Key_Right, "Right"},  {Qt::Key_Up, "Up"},
        {Qt::Key_Down, "Down"},   {Qt::Key_Space, "Space"},  {Qt::Key_Return, "Enter"},
        {Qt::Key_Enter, "Enter"}, {Qt::Key_Control, "Ctrl"}, {Qt::Key_Shift, "Shift"},
        {Qt::Key_Alt, "Alt"},     {Qt::Key_Tab, "Tab"},      {Qt::Key_Backspace, "Backspace"}};
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9))
        return {static_cast<char>(key)};
    return named.contains(key) ? named.at(key) : "";
}

std::string buttonName(int mouseButton)
{
    return mouseButton == Qt::LeftButton     ? "Mouse Left"
           : mouseButton == Qt::RightButton  ? "Mouse Right"
           : mouseButton == Qt::MiddleButton ? "Mouse Middle"
                                             : "";
}

bool Controls::press(const QKeyEvent& event)
{
    m_keys[codeOf(event)] = keyName(event.key());
    // X11 sends some repeats unmarked, as a release and a press of the same instant.
    if (event.isAutoRepeat() || (event.timestamp() != 0 &&
                                 m_lastRelease == std::pair<unsigned, std::uint64_t>(codeOf(event), event.timestamp())))
        return false;
    m_tapped.insert(keyName(event.key()));
    return true;
}

void Controls::release(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    m_keys.erase(codeOf(event));
    m_lastRelease = {codeOf(event), event.timestamp()};
}

} // namespace brickloop
