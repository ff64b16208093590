#pragma once

namespace brickloop {

/// Something that happened, for triggers to hear. Sprites are indexes into the World.
struct Signal {
    enum class Kind {
        LevelStart,
        Created,
        Destroyed,
        Tick,
        Timer,
        InputPressed,
        InputHeld,
        InputReleased,
        Clicked,
        Collision,
        Edge,
        LeftView,
        StoryboardFinished,
        Message,
    };
    static constexpr int kindCount = static_cast<int>(Kind::Message) + 1;

    Kind kind = Kind::Tick;
    /// Whom it happened to; -1 reaches every rule that listens.
    int sprite = -1;
    int other = -1;
    /// Which input, timer, side, storyboard or message.
    int detail = 0;
};

} // namespace brickloop
