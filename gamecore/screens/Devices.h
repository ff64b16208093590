#pragma once

#include "gamecore/model/Buttons.h"

#include <set>

namespace brickloop {

struct PadState {
    /// Such as "Pad A", with "Pad Start".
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
    /// It needs no such button, since a tap on the game holds it and it has no other key.
    static bool isTapEnough(const InputBinding& input) { return input.keys == Names{"Mouse Left"}; }

    /// A key or a mouse button by the name that bindings have for it, or a touch button.
    void set(const std::string& key, bool isDown);
    void movePointer(Vec2 place);
    /// For a pad that has been so for `seconds`. Returns the buttons that have gone down; the stick counts as a D-pad.
    Names setPad(int id, PadState state, double seconds);
    /// Its seat becomes free.
    void removePad(int id) { m_pads.erase(id); }
    /// No release arrives for what was held when the focus left. What stays down on a pad counts once it is pressed
    /// anew.
    void releaseAll();
    /// For a new play: whoever has the device in hand is player 1, and others join as they press something.
    void clearSeats();

    /// A tap between two calls counts as held for one.
    Input take(const Game& game, const Keymap& keymap);
    std::optional<Vec2> pointer() const { return m_pointer; }
    /// Where to mark the pointer, while a stick moves it.
    std::optional<Vec2> ring() const { return showsRing && m_isStickThePointer ? m_pointer : std::nullopt; }

    /// The one that was used last.
    Kind inHand = Kind::Keyboard;
    bool showsRing = true;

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
        /// Counts the pads in the order in which they joined; 0 before that.
        int turn = 0;
        /// 0 while it has no seat.
        int player = 0;
    };

    void seatPads(int players);

    Buttons m_keys;
    std::map<int, Pad> m_pads;
    int m_turns = 0;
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
