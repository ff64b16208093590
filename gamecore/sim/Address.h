#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// A value that rules can change.
struct Address {
    static constexpr int cameraX = -1;
    static constexpr int cameraY = -2;
    static constexpr int cameraZoom = -3;

    /// -1 for the game.
    int sprite = -1;
    /// For a sprite, a sprite value as in SpriteValues.h. For the game, a variable or one of the three constants above.
    /// The camera's x and y are those of the middle of the view.
    int value = 0;

    ValueType type(const Program& program) const;
    Datum read(const Context& context) const;
    /// Throws Fault for a number out of range. The trace notes what changed.
    void write(Tick& tick, Datum datum) const;
    /// For a list: replaces `count` items from `start` on, with one or with none.
    void splice(Tick& tick, std::size_t start, std::size_t count, const std::optional<Datum>& item = {}) const;
    /// Adds to a number, or puts at the end of a text or a list.
    void add(Tick& tick, const Datum& addend) const;
};

/// A variable as an expression names it: `queue`, or `self.path`.
struct VariableRef {
    /// Not set for a game variable.
    Expression sprite;
    int value = -1;

    /// Nothing when there is no such sprite.
    std::optional<Address> find(const Context& context) const;
};

/// Throws Fault for a number that no variable may hold.
void checkFinite(const Datum& datum);
/// Throws when all stored texts and lists together pass their limit, naming the last action that wrote one.
void checkStoredBytes(const Tick& tick);

} // namespace brickloop
