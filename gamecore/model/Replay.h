#pragma once

#include "gamecore/model/Input.h"
#include "gamecore/model/SpriteType.h"

namespace brickloop {

enum class Outcome { Playing, Won, Lost };

/// "playing", "won" or "lost".
std::string outcomeName(Outcome outcome);

/// Everything but input that decides how a game goes.
struct Start {
    /// From 0.
    int level = 0;
    int seed = 1;
    Variables overrides;

    bool operator==(const Start&) const = default;
};

struct Replay {
    /// The same input for some ticks. Buttons are stored by name, so that the game's inputs can be reordered.
    struct Run {
        int ticks = 1;
        Names held;
        std::optional<Vec2> pointer;
        bool pointerDown = false;
        std::uint8_t joined = 0;
        Sticks sticks{};

        bool operator==(const Run&) const = default;
    };

    std::string name;
    Outcome outcome = Outcome::Playing;
    Start start;
    std::vector<Run> runs;

    std::int64_t ticks() const;

    static const Schema<Replay>& schema();
    bool operator==(const Replay&) const = default;
};

} // namespace brickloop
