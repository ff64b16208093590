#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/geometry/Vec2.h"

namespace brickloop {

/// A named input, such as "fire", and the keys that hold it.
struct InputBinding {
    std::string name;
    Names keys;

    static const Schema<InputBinding>& schema();
    bool operator==(const InputBinding&) const = default;
};

/// Every name that a binding may use: keyboard keys, "Mouse Left" and the like, and "Pad A" and the like.
const Names& keyNames();

/// What the player does during one tick.
struct Input {
    /// One bit for each of the game's inputs, in their order.
    std::uint32_t held = 0;
    /// In whole pixels of the view. Nothing until the pointer has been seen.
    std::optional<Vec2> pointer;
    bool pointerDown = false;

    bool holds(int input) const { return input >= 0 && (held >> static_cast<unsigned>(input) & 1U) != 0; }
    void hold(int input) { held |= input >= 0 ? 1U << static_cast<unsigned>(input) : 0; }
    bool operator==(const Input&) const = default;
};

} // namespace brickloop
