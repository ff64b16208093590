#include "player/runtime/Keyboard.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <xkbcommon/xkbcommon-x11.h>

#include <memory>

namespace brickloop {

namespace {

/// By XKB key code, which X11 and Wayland give as the scan code.
const std::map<unsigned, std::string>& keysByPlace()
{
    static const auto all = [] {
        std::map<unsigned, std::string> places;
        for (auto [code, row] : {std::pair<unsigned, std::string_view>(10, "1234567890"),
                                 {24, "QWERTYUIOP"},
                                 {38, "ASDFGHJKL"},
                                 {52, "ZXCVBNM"}})
            for (const char letter : row)
                places[code++] = letter;
        return places;
    }();
    return all;
}

unsigned codeOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<unsigned>(event.key());
}

std::string capitalOf(char32_t letter)
{
    return letter > ' ' && letter <= QChar::LastValidCodePoint ? QString::fromUcs4(&letter, 1).toUpper().toStdString()
                                                               : "";
}

std::string nameOfKey(const QKeyEvent& event)
{
    static const std::map<int, std::string> named{
        {Qt::Key_Left, "Left"},     {Qt::Key_Right, "Right"},  {Qt::Key_Up, "Up"},
        {Qt::Key_Down, "Down"},     {Qt::Key_Space, "Space"},  {Qt::Key_Return, "Enter"},
        {Qt::Key_Enter, "Enter"},   {Qt::Key_Control, "Ctrl"}, {Qt::Key_Shift, "Shift"},
        {Qt::Key_Alt, "Alt"},       {Qt::Key_Tab, "Tab"},      {Qt::Key_Backspace, "Backspace"},
        {Qt::Key_Escape, "Escape"}, {Qt::Key_Pause, "Pause"},  {Qt::Key_F11, "F11"},
        {Qt::Key_Backtab, "Tab"}};
    const int key = event.key();
    if (named.contains(key))
        return named.at(key);
    if (keysByPlace().contains(event.nativeScanCode()))
        return keysByPlace().at(event.nativeScanCode());
    // The digits of the keypad, and keys from an on-screen keyboard, have no such place.
    const bool isPlain = (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return isPlain && (event.nativeScanCode() == 0 || event.modifiers().testFlag(Qt::KeypadModifier)) ? capitalOf(key)
                                                                                                      : "";
}

} // namespace

Keyboard::Press Keyboard::press(const QKeyEvent& event)
{
    // X11 sends some repeats unmarked, as a release and a press of the same instant.
    const bool isRepeat =
        event.isAutoRepeat() || (event.timestamp() != 0 &&
                                 m_lastRelease == std::pair<unsigned, std::uint64_t>(codeOf(event), event.timestamp()));
    return {m_held.try_emplace(codeOf(event), nameOfKey(event)).first->second, capitalOf(event.key()), isRepeat};
}

std::string Keyboard::release(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return {};
    m_lastRelease = {codeOf(event), event.timestamp()};
    const auto released = m_held.extract(codeOf(event));
    const auto hasSameName = [&](const auto& held) { return held.second == released.mapped(); };
    return released.empty() || std::ranges::any_of(m_held, hasSameName) ? "" : released.mapped();
}

std::string usKeyAt(unsigned scanCode)
{
    return keysByPlace().contains(scanCode) ? keysByPlace().at(scanCode) : "";
}

std::map<std::string, std::string> localKeyNames()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const int device = x11 && x11->connection() ? xkb_x11_get_core_keyboard_device_id(x11->connection()) : -1;
    if (device < 0)
        return {};
    const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const std::shared_ptr<xkb_state> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device) : nullptr, xkb_state_unref);
    std::map<std::string, std::string> names;
    for (const auto& [code, name] : keysByPlace())
        names[name] = state ? capitalOf(xkb_keysym_to_utf32(xkb_state_key_get_one_sym(state.get(), code))) : "";
    return names;
}

std::string buttonName(int mouseButton)
{
    return mouseButton == Qt::LeftButton     ? "Mouse Left"
           : mouseButton == Qt::RightButton  ? "Mouse Right"
           : mouseButton == Qt::MiddleButton ? "Mouse Middle"
                                             : "";
}

} // namespace brickloop
