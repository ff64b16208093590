#include "gamecore/screens/KeyTitles.h"
#include "gamecore/screens/Screens.h"

namespace brickloop {

namespace {

/// Binds `key` to `button`, in place of the button's other keys on that kind of device. The key is taken from the
/// buttons in the given range; one that is left with no such key gets those that `button` had.
void rebind(Keymap& keymap, int button, const std::string& key, int firstButton, int endButton)
{
    const auto isSameDevice = [&](const std::string& bound) {
        return isPadKey(bound) == isPadKey(key) && !bound.starts_with("Mouse ");
    };
    Names old;
    std::ranges::copy_if(keymap[button], std::back_inserter(old), isSameDevice);
    std::erase(old, key);
    std::erase_if(keymap[button], isSameDevice);
    for (int other = firstButton; other < endButton; ++other)
        if (Names& keys = keymap[other]; std::erase(keys, key) > 0 && std::ranges::none_of(keys, isSameDevice))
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
    return isOfPad || game().players == 1 ? name : localized("Player {}: {}", playerOfButton(game(), button), name);
}

std::string Screens::localName(const std::string& key) const
{
    const auto found = m_localNames.find(key);
    return found == m_localNames.end() ? titleOfKey(key) : found->second;
}

std::string Screens::keysTitle(int button, bool isOfPad) const
{
    Names names;
    for (const std::string& key : m_keymap[button])
        if (isPadKey(key) == isOfPad)
            names.push_back(localName(key));
    return names.empty() ? localizedIn("key", "none") : join(names, ", ");
}

void Screens::addInputRows(Menu& menu) const
{
    const Devices::Kind device = m_devices.lastUsedKind;
    const int columns = device == Devices::Kind::Keyboard ? game().players : 1;
    if (columns > 1) {
        Names& players = menu.table.emplace_back().cells;
        for (int player = 1; player <= columns; ++player)
            players.push_back(localized("Player {}", player));
    }
    for (const int input : usedButtons(true)) {
        Names cells;
        for (int player = 1; player <= columns; ++player)
            cells.push_back(keysTitle(buttonOf(game(), input, player), device == Devices::Kind::Pad));
        if (device == Devices::Kind::Touch)
            cells = {Devices::isTapEnough(game().inputs[input]) ? localized("A tap")
                                                                : localized("Its button on the screen")};
        menu.table.push_back({game().inputs[input].name, cells, true});
    }
}

void Screens::addCommonRows(Menu& menu) const
{
    const Devices::Kind device = m_devices.lastUsedKind;
    const auto byDevice = [&](const std::string& keyboard, const std::string& pad, const std::string& touch) {
        return Names{device == Devices::Kind::Keyboard ? keyboard : device == Devices::Kind::Pad ? pad : touch};
    };
    const bool canPoint = device != Devices::Kind::Pad || game().players == 1;
    const bool hasClickables = m_program->anyBody(&Body::isClickable);
    if (canPoint && (hasClickables || m_program->anyBody(&Body::followsPointer)))
        menu.table.push_back(
            {localizedIn("control", "point"),
             byDevice(localizedIn("key", "Mouse"), localizedIn("key", "Pad Stick"), localized("A finger")), true});
    if (canPoint && hasClickables)
        menu.table.push_back({localizedIn("control", "click"),
                              byDevice(titleOfKey("Mouse Left"), titleOfKey("Pad A"), localized("A tap")), true});
    menu.table.push_back({localizedIn("control", "pause"),
                          byDevice(titleOfKey("Escape") + (isBound(m_keymap, "P") ? "" : ", " + localName("P")),
                                   titleOfKey("Pad Start"), localized("The Pause button"))});
    if (device != Devices::Kind::Keyboard)
        return;
    menu.table.push_back(
        {localizedIn("control", "volume"),
         {isBound(m_keymap, "M") ? localized("+ and −") : localized("+ and −; {} mutes", localName("M"))}});
    if (m_host.isFullScreen().has_value())
        menu.table.push_back({localizedIn("control", "full screen"), {"F11"}});
    menu.table.push_back({localizedIn("control", "frame rate"), {"F3"}});
}

Menu Screens::controlsMenu()
{
    Menu menu{.title = localized("Controls"), .back = [this] { pop(); }};
    menu.items = {{localizedIn("player", "Back"), menu.back}};
    if (game().players > 1)
        menu.text =
            localized("Up to {} can play. To join, press a gamepad’s button or a player’s key.", game().players);
    addInputRows(menu);
    addCommonRows(menu);
    return menu;
}

Menu Screens::newKeyMenu(int button, bool isOfPad)
{
    return {.title = isOfPad ? localized("Press a button") : localized("Press a key"),
            .text = localized("For “{}”. {} cancels.", buttonTitle(button, isOfPad),
                              titleOfKey(isOfPad ? "Pad Start" : "Escape")),
            .items = {{localized("Cancel"), [this] { pop(); }}}};
}

Menu Screens::keysMenu(bool isOfPad)
{
    std::vector<Menu::Item> items;
    for (const int button : usedButtons(isOfPad)) {
        const auto ask = [this, button, isOfPad] {
            m_remapping = {button, isOfPad};
            push([this, button, isOfPad] { return newKeyMenu(button, isOfPad); });
        };
        items.push_back({buttonTitle(button, isOfPad), ask, {}, keysTitle(button, isOfPad)});
    }
    Menu menu = pagedMenu({isOfPad ? localizedIn("player", "Buttons") : localizedIn("player", "Keys")}, items);
    menu.items.insert(menu.items.end() - 1, {localized("Reset keys and buttons"), [this] {
                                                 m_keeper.change([](GameRecord& record) { record.keys.clear(); });
                                                 m_keymap = keymapOf(game());
                                             }});
    return menu;
}

void Screens::handleNewKey(const std::string& key)
{
    const auto [button, isOfPad] = m_remapping.value();
    if (key == "Escape" || key == "Pad Start") {
        pop();
        return;
    }
    if (!contains(keyNames(), key) || isPadKey(key) != isOfPad || key.starts_with("Mouse "))
        return;
    // A key can clash with any player's, but a gamepad button only with the same player's.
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
