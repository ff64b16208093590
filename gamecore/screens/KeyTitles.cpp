#include "gamecore/screens/KeyTitles.h"

#include "gamecore/base/Localized.h"

#include <map>

namespace brickloop {

std::string titleOfKey(const std::string& key)
{
    const std::map<std::string_view, std::string> titles{
        {"Left", localizedIn("key", "Left")},
        {"Right", localizedIn("key", "Right")},
        {"Up", localizedIn("key", "Up")},
        {"Down", localizedIn("key", "Down")},
        {"Space", localizedIn("key", "Space")},
        {"Enter", localizedIn("key", "Enter")},
        {"Ctrl", localizedIn("key", "Ctrl")},
        {"Shift", localizedIn("key", "Shift")},
        {"Alt", localizedIn("key", "Alt")},
        {"Tab", localizedIn("key", "Tab")},
        {"Backspace", localizedIn("key", "Backspace")},
        {"Mouse Left", localizedIn("key", "Mouse Left")},
        {"Mouse Right", localizedIn("key", "Mouse Right")},
        {"Mouse Middle", localizedIn("key", "Mouse Middle")},
        {"Pad Left", localizedIn("key", "Pad Left")},
        {"Pad Right", localizedIn("key", "Pad Right")},
        {"Pad Up", localizedIn("key", "Pad Up")},
        {"Pad Down", localizedIn("key", "Pad Down")},
        {"Pad A", localizedIn("key", "Pad A")},
        {"Pad B", localizedIn("key", "Pad B")},
        {"Pad X", localizedIn("key", "Pad X")},
        {"Pad Y", localizedIn("key", "Pad Y")},
        {"Pad L", localizedIn("key", "Pad L")},
        {"Pad R", localizedIn("key", "Pad R")},
        {"Pad Start", localizedIn("key", "Pad Start")},
        {"Escape", localizedIn("key", "Esc")},
    };
    const auto found = titles.find(key);
    return found == titles.end() ? key : found->second;
}

} // namespace brickloop
