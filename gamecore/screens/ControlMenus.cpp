#include "gamecore/screens/Screens.h"

namespace brickloop {

namespace {

/// Gives a button the key in place of those of its device. One that loses its last key to it gets the old ones.
void rebind(Keymap& keymap, int button, const std::string& key, int firstRival, int endOfRivals)
{
    const auto isAlike = [&](const std::string& other) {
        return isPadKey(other) == isPadKey(key) && !other.starts_with("Mouse ");
    };
    Names old;
    std::ranges::copy_if(keymap[button], std::back_inserter(old), isAlike);
    std::erase(old, key);
    std::erase_if(keymap[button], isAlike);
    for (int rival = firstRival; rival < endOfRivals; ++rival)
        if (Names& keys = keymap[rival]; std::erase(keys, key) > 0 && std::ranges::none_of(keys, isAlike))
            keys.insert(keys.begin(), old.begin(), old.end());
    keymap[button].insert(keymap[button].begin(), key);
}

} // namespace

std::vector<int> Screens::usedButtons(bool isOfPad) const
{
    std::vector<int> buttons;
    for (int button = 0; button < (isOfPad ? std::ssize(game().inputs) : buttonCount(game())); ++button)
        if (m_program->usedInputs.holds(inputOfButton(game(), button)))
            buttons.push_back(button);
    return buttons;
}

std::string Screens::buttonTitle(int button, bool isOfPad) const
{
    const std::string& name = game().inputs[inputOfButton(game(), button)].name;
    return isOfPad || game().players == 1 ? name : fmt::format("Player {}: {}", playerOfButton(game(), button), name);
}

std::string Screens::localName(const std::string& key) const
{
    const auto found = m_localNames.find(key);
    return found == m_localNames.end() ? key : found->second;
}

std::string Screens::keysTitle(int button, bool isOfPad) const
{
    Names names;
    for (const std::string& key : m_keymap[button])
        if (isPadKey(key) == isOfPad)
            names.push_back(localName(key));
    return names.empty() ? "none" : join(names, ", ");
}

Menu Screens::controlsMenu()
{
    const Devices::Kind device = m_devices.inHand;
    const bool isOfPad = device == Devices::Kind::Pad;
    const auto byDevice = [&](const std::string& keyboard, const char* pad, const char* touch) {
        return device == Devices::Kind::Keyboard ? keyboard : isOfPad ? pad : touch;
    };
    Menu menu{.title = "Controls", .back = [this] { pop(); }};
    menu.items = {{"Back", menu.back}};
    if (game().players > 1)
        menu.text =
            fmt::format("Up to {} can play. To join, press a gamepad’s button or a player’s key.", game().players);
    for (const int input : usedButtons(true)) {
        Names ofEach;
        for (int player = 1; player <= (isOfPad ? 1 : game().players); ++player)
            ofEach.push_back(keysTitle(buttonOf(game(), input, player), isOfPad));
        menu.table.push_back({game().inputs[input].name,
                              device == Devices::Kind::Touch ? "Its button on the screen" : join(ofEach, "  |  "),
                              true});
    }
    if (game().players > 1 && device == Devices::Kind::Keyboard)
        menu.caption = fmt::format("Players 1 to {}, from left to right", game().players);
    const bool hasClickables = m_program->anyBody(&Body::isClickable);
    if (hasClickables || m_program->anyBody(&Body::followsPointer))
        menu.table.push_back({"point", byDevice("Mouse", "Pad Stick", "A finger"), true});
    if (hasClickables)
        menu.table.push_back({"click", byDevice("Mouse Left", "Pad A", "A tap"), true});
    menu.table.push_back(
        {"pause", byDevice(isBound("P") ? "Esc" : "Esc, " + localName("P"), "Pad Start", "The Pause button")});
    if (device == Devices::Kind::Keyboard)
        menu.table.insert(menu.table.end(),
                          {{"volume", isBound("M") ? "+ and −" : fmt::format("+ and −; {} mutes", localName("M"))},
                           {"full screen", "F11"},
                           {"frame rate", "F3"}});
    return menu;
}

Menu Screens::keysMenu(bool isOfPad)
{
    std::vector<Menu::Item> items;
    for (const int button : usedButtons(isOfPad)) {
        const auto prompt = [this, button, isOfPad] {
            return Menu{
                .title = isOfPad ? "Press a button" : "Press a key",
                .text = fmt::format("For “{}”. {} cancels.", buttonTitle(button, isOfPad), isOfPad ? "Start" : "Esc"),
                .items = {{"Cancel", [this] { pop(); }}}};
        };
        const auto ask = [this, button, isOfPad, prompt] {
            m_remapping = {button, isOfPad};
            push(prompt);
        };
        items.push_back({buttonTitle(button, isOfPad), ask, {}, keysTitle(button, isOfPad)});
    }
    Menu menu = withPageOf({isOfPad ? "Buttons" : "Keys"}, items);
    menu.items.insert(menu.items.end() - 1, {"Reset keys and buttons", [this] {
                                                 m_keeper.change([](GameRecord& record) { record.keys.clear(); });
                                                 m_keymap = keymapOf(game());
                                             }});
    return menu;
}

void Screens::takeNewKey(const std::string& key)
{
    const auto [button, isOfPad] = m_remapping.value();
    if (key == "Escape" || key == "Pad Start") {
        pop();
        return;
    }
    if (!contains(keyNames(), key) || isPadKey(key) != isOfPad || key.starts_with("Mouse "))
        return;
    // Each player has a gamepad to themselves, and all share the keyboard.
    for (int player = 1; isOfPad && player <= game().players; ++player)
        rebind(m_keymap, buttonOf(game(), button, player), key, buttonOf(game(), 0, player),
               player * static_cast<int>(game().inputs.size()));
    if (!isOfPad)
        rebind(m_keymap, button, key, 0, buttonCount(game()));
    m_keeper.change([&](GameRecord& record) {
        record.keys.clear();
        for (int each = 0; const Names& usual : keymapOf(game()))
            if (const int index = each++; m_keymap[index] != usual)
                record.keys[index] = m_keymap[index];
    });
    pop();
}

} // namespace brickloop
