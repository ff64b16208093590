#pragma once

#include "gamecore/model/Input.h"

#include <map>
#include <set>
class QKeyEvent;

namespace brickloop {

/// The name that input bindings have for a Qt key or mouse button; empty when they have none.
std::string keyName(int key);
std::string buttonName(int mouseButton);

/// What is held down, turned into the input of a tick.
class Controls {
public:
    /// Returns false for a repeat of a key that is being held.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    /// A mouse or gamepad button, by name.
    void set(const std::string& button, bool isDown);
    void movePointer(Vec2 place) { m_pointer = place; }
    std::optional<Vec2> pointer() const { return m_pointer; }
    /// No release arrives for what was held when the focus left.
    void releaseAll();

    /// A tap between two calls counts as held for one.
    Input take(const std::vector<InputBinding>& bindings);

private:
    /// By scan code, because Shift changes a key's name between its press and its release.
    std::map<unsigned, std::string> m_keys;
    std::set<std::string> m_buttons;
    std::set<std::string> m_tapped;
    std::pair<unsigned, std::uint64_t> m_lastRelease;
    std::optional<Vec2> m_pointer;
};

} // namespace brickloop
