#include "gamecore/model/Input.h"

namespace brickloop {

const Schema<InputBinding>& InputBinding::schema()
{
    static const Schema<InputBinding> fields{
        field("name", &InputBinding::name, "What rules and behaviours call it."),
        field("keys", &InputBinding::keys, "The keys, mouse buttons and gamepad buttons that hold it.",
              {.refers = RefKind::Key}),
        field("keys2", &InputBinding::keys2, "The keys of player 2. Every gamepad has the same buttons.",
              {.refers = RefKind::Key}),
        field("keys3", &InputBinding::keys3, "The keys of player 3.", {.refers = RefKind::Key}),
        field("keys4", &InputBinding::keys4, "The keys of player 4.", {.refers = RefKind::Key}),
    };
    return fields;
}

bool isPadKey(std::string_view key)
{
    return key.starts_with("Pad ");
}

const Names& keyNames()
{
    static const Names names = [] {
        Names all{"Left",        "Right",        "Up",       "Down",      "Space",     "Enter",
                  "Ctrl",        "Shift",        "Alt",      "Tab",       "Backspace", "Mouse Left",
                  "Mouse Right", "Mouse Middle", "Pad Left", "Pad Right", "Pad Up",    "Pad Down",
                  "Pad A",       "Pad B",        "Pad X",    "Pad Y",     "Pad L",     "Pad R"};
        for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"))
            all.emplace_back(1, letter);
        return all;
    }();
    return names;
}

} // namespace brickloop
