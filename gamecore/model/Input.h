#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/base/Limits.h"
#include "gamecore/geometry/Vec2.h"

namespace brickloop {

/// A named input, such as "fire", and the keys that hold it.
struct InputBinding {
    std::string name;
    /// Player 1's keys, and the gamepad buttons of every player.
    Names keys;
    Names keys2;
    Names keys3;
    Names keys4;

    std::array<const Names*, limits::players> keysByPlayer() const { return {&keys, &keys2, &keys3, &keys4}; }

    static const Schema<InputBinding>& schema();
    bool operator==(const InputBinding&) const = default;
};

/// Every name that a binding may use: keyboard keys, "Mouse Left" and the like, and "Pad A" and the like.
const Names& keyNames();

bool isPadKey(std::string_view key);

/// How far a stick is tilted to the right and down.
struct Stick {
    static constexpr int full = 10;

    std::int8_t x = 0;
    std::int8_t y = 0;

    bool operator==(const Stick&) const = default;
};
using Sticks = std::array<Stick, limits::players>;

/// What the players do during one tick.
struct Input {
    /// One bit for each button: the game's inputs in their order for player 1, then for player 2, and so on.
    std::uint32_t held = 0;
    /// In whole pixels of the view. Nothing until the pointer has been seen.
    std::optional<Vec2> pointer;
    bool pointerDown = false;
    /// Bit 1 is set while somebody is player 2, and so on. Player 1 is always there.
    std::uint8_t joined = 0;
    Sticks sticks{};

    bool holds(int button) const { return (held & bitOf(button)) != 0; }
    void hold(int button) { held |= bitOf(button); }
    static std::uint32_t bitOf(int button)
    {
        return button >= 0 && button < limits::inputs ? 1U << static_cast<unsigned>(button) : 0;
    }
    bool operator==(const Input&) const = default;
};

} // namespace brickloop
