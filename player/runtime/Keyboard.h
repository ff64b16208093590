#pragma once

#include <cstdint>
#include <map>
#include <string>
class QKeyEvent;

namespace brickloop {

/// Names keys as Devices and Screens want them. A letter or a digit goes by its place on a US keyboard.
class Keyboard {
public:
    struct Press {
        /// Empty for a key that has no name.
        std::string name;
        std::string typed;
        bool isRepeat = false;
    };

    Press press(const QKeyEvent& event);
    /// The name that is no longer held, if any.
    std::string release(const QKeyEvent& event);
    void releaseAll() { m_held.clear(); }

private:
    /// By scan code, because a modifier can change a key between its press and its release.
    std::map<unsigned, std::string> m_held;
    std::pair<unsigned, std::uint64_t> m_lastRelease;
};

/// The letter or digit that a US keyboard has at a scan code; empty for other keys.
std::string usKeyAt(unsigned scanCode);

/// What the current layout has in the place of each letter. Empty unless the window is on X11.
std::map<std::string, std::string> localKeyNames();

/// The name that input bindings have for a mouse button; empty when they have none.
std::string buttonName(int mouseButton);

} // namespace brickloop
