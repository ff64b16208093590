#include "gamecore/screens/Devices.h"

#include <bit>

namespace brickloop {

namespace {

/// Rescales an axis to 0 within the dead zone, and to full tilt before the rim, which few sticks reach.
double withoutDeadZone(double tilt)
{
    constexpr double deadZone = 0.2;
    constexpr double fullTilt = 0.8;
    return std::copysign(std::clamp((std::abs(tilt) - deadZone) / (fullTilt - deadZone), 0.0, 1.0), tilt);
}

/// The game maps a tilt to inputs by its default bindings, so a direction that the player has rebound reports 0.
Stick stickOf(Vec2 tilt, const Game& game, const Keymap& keymap)
{
    const auto steps = [&](double along, const char* key) -> std::int8_t {
        for (std::size_t input = 0; input < game.inputs.size(); ++input)
            if (contains(game.inputs[input].keys, key) && !contains(keymap[input], key))
                return 0;
        return static_cast<std::int8_t>(std::lround(along * Stick::full));
    };
    return {steps(tilt.x, tilt.x < 0 ? "Pad Left" : "Pad Right"), steps(tilt.y, tilt.y < 0 ? "Pad Up" : "Pad Down")};
}

} // namespace

bool Devices::Buttons::hasAny(const Names& keys) const
{
    return std::ranges::any_of(keys,
                               [&](const std::string& key) { return down.contains(key) || tapped.contains(key); });
}

void Devices::set(const std::string& key, bool isDown)
{
    if (isDown) {
        m_keys.down.insert(key);
        m_keys.tapped.insert(key);
    } else {
        m_keys.down.erase(key);
    }
}

void Devices::movePointer(Vec2 place)
{
    m_pointer = place;
    m_isStickThePointer = false;
}

Names Devices::setPad(int id, PadState state, double seconds)
{
    Pad& pad = m_pads[id];
    const Vec2 tilt = state.stick = {withoutDeadZone(state.stick.x), withoutDeadZone(state.stick.y)};
    for (const auto& [name, along] :
         {std::pair("Pad Left", -tilt.x), {"Pad Right", tilt.x}, {"Pad Up", -tilt.y}, {"Pad Down", tilt.y}})
        if (along > 0.5)
            state.down.insert(name);
    Names pressed;
    std::ranges::set_difference(state.down, pad.state.down, std::back_inserter(pressed));
    std::erase_if(pad.buttons.down, [&](const std::string& button) { return !state.down.contains(button); });
    pad.buttons.down.insert(pressed.begin(), pressed.end());
    pad.buttons.tapped.insert(pressed.begin(), pressed.end());
    pad.state = std::move(state);
    if (!pressed.empty()) {
        lastUsedKind = Kind::Pad;
        m_lastPad = id;
        pad.joinOrder = pad.joinOrder > 0 ? pad.joinOrder : ++m_lastJoinOrder;
    }
    if (tilt != Vec2() && m_viewSize != Vec2()) {
        constexpr double longestStep = 0.1;
        const Vec2 place = m_pointer.value_or(m_viewSize / 2) + tilt * (std::min(seconds, longestStep) * m_viewSize.x);
        m_pointer = {std::clamp(place.x, 0.0, m_viewSize.x), std::clamp(place.y, 0.0, m_viewSize.y)};
        m_isStickThePointer = true;
    }
    return pressed;
}

void Devices::releaseAll()
{
    m_keys = {};
    for (auto& [id, pad] : m_pads)
        pad.buttons = {};
}

void Devices::clearSeats()
{
    m_atKeyboard = lastUsedKind == Kind::Pad ? 0 : 1;
    for (auto& [id, pad] : m_pads) {
        pad.player = 0;
        pad.joinOrder = lastUsedKind == Kind::Pad && id == m_lastPad ? ++m_lastJoinOrder : 0;
    }
}

void Devices::seatPads(int players)
{
    std::map<int, Pad*> waiting;
    std::uint32_t taken = 0;
    for (auto& [id, pad] : m_pads) {
        pad.player = players == 1 ? 1 : pad.player;
        taken |= Input::bitOf(pad.player - 1);
        if (pad.player == 0 && pad.joinOrder > 0)
            waiting[pad.joinOrder] = &pad;
    }
    for (const auto& [joinOrder, pad] : waiting) {
        // With no empty seat left, the pad takes over a keyboard player's.
        const int empty = std::countr_one(taken | m_atKeyboard);
        const int seat = empty < players ? empty : std::countr_one(taken);
        pad->player = seat < players ? seat + 1 : 0;
        taken |= Input::bitOf(pad->player - 1);
    }
}

Input Devices::take(const Game& game, const Keymap& keymap)
{
    m_viewSize = game.players == 1 ? game.viewSize() : Vec2();
    Input input{.pointerDown = m_keys.hasAny({"Mouse Left"})};
    if (m_pointer)
        input.pointer = Vec2{std::round(m_pointer->x), std::round(m_pointer->y)};
    for (int button = 0; button < std::ssize(keymap); ++button) {
        if (m_keys.hasAny(keymap[button]) || m_keys.hasAny({touchName(button)})) {
            input.hold(button);
            m_atKeyboard |= Input::bitOf(playerOfButton(game, button) - 1);
        }
    }
    m_keys.tapped.clear();

    seatPads(game.players);
    std::uint32_t joined = m_atKeyboard;
    for (auto& [id, pad] : m_pads) {
        for (int index = 0; index < std::ssize(game.inputs); ++index)
            if (const int button = buttonOf(game, index, pad.player); button >= 0 && pad.buttons.hasAny(keymap[button]))
                input.hold(button);
        if (pad.player > 0 && pad.state.stick != Vec2())
            input.sticks.at(pad.player - 1) = stickOf(pad.state.stick, game, keymap);
        input.pointerDown = input.pointerDown || (game.players == 1 && pad.buttons.hasAny({"Pad A"}));
        joined |= Input::bitOf(pad.player - 1);
        pad.buttons.tapped.clear();
    }
    input.joined = static_cast<std::uint8_t>(joined & ~1U);
    return input;
}

} // namespace brickloop
