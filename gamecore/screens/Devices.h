#pragma once

#include "gamecore/model/Buttons.h"

#include <set>

namespace brickloop {

struct PadState {
    /// The names that bindings use, such as "Pad A", and also "Pad Start".
    std::set<std::string> down;
    /// From -1 to 1, to the right and down.
    Vec2 stick;
};

/// What is held down on the keyboard, the mouse, the touch screen and the gamepads, turned into the input of a tick.
class Devices {
public:
    enum class Kind { Keyboard, Pad, Touch };

    /// The name under which a button on a touch screen holds one of the inputs of player 1.
    static std::string touchName(int input) { return fmt::format("Touch {}", input); }
    /// True for an input that is bound only to the left mouse button: a tap holds it, so it needs no touch button.
    static bool isTapEnough(const InputBinding& input) { return input.keys == Names{"Mouse Left"}; }

    /// A key or a mouse button by the name that bindings have for it, or a touch button.
    void set(const std::string& key, bool isDown);
    void movePointer(Vec2 place);
    /// `seconds` is the time since the pad's last report. Returns the newly pressed buttons; the stick acts as a D-pad.
    Names setPad(int id, PadState state, double seconds);
    /// Frees the pad's seat.
    void removePad(int id) { m_pads.erase(id); }
    /// For when the focus is lost, since no release arrives then. A pad's held button counts again once pressed anew.
    void releaseAll();
    /// For a new play: the device that was used last is player 1, and others join as they press something.
    void clearSeats();

    /// The input for one tick. A key that was pressed and released since the last call counts as held.
    Input take(const Game& game, const Keymap& keymap);
    std::optional<Vec2> pointer() const { return m_pointer; }
    /// Where to draw a cursor, while a stick moves the pointer.
    std::optional<Vec2> stickCursor() const
    {
        return showsStickCursor && m_isStickThePointer ? m_pointer : std::nullopt;
    }

    Kind lastUsedKind = Kind::Keyboard;
    bool showsStickCursor = true;

private:
    struct Buttons {
        std::set<std::string> down;
        std::set<std::string> tapped;

        bool hasAny(const Names& keys) const;
    };
    struct Pad {
        Buttons buttons;
        /// As last reported, which `releaseAll` leaves alone.
        PadState state;
        /// 0 until the pad has joined.
        int joinOrder = 0;
        /// 0 while it has no seat.
        int player = 0;
    };

    void seatPads(int players);

    Buttons m_keys;
    std::map<int, Pad> m_pads;
    int m_lastJoinOrder = 0;
    /// The id of the pad that was pressed last.
    int m_lastPad = -1;
    /// The players whose keys have been used, as in Input::joined.
    std::uint32_t m_atKeyboard = 0;
    std::optional<Vec2> m_pointer;
    /// Where the stick may take the pointer. Empty in a game for several players, and before play.
    Vec2 m_viewSize;
    bool m_isStickThePointer = false;
};

} // namespace brickloop
