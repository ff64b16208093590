#pragma once

#include "gamecore/autopilot/LevelAnalysis.h"

namespace brickloop {

/// A manner of playing at random. One that has led somewhere is handed on to the plays that start there.
struct PlayStyle {
    /// Values of `aim` other than a sprite type.
    static constexpr int aimAtRandom = -1;
    static constexpr int aimAtTargets = -2;

    /// By input, in eighths: how much of the time it is down.
    std::array<std::uint8_t, limits::inputs> shares{};
    /// The average length of a move.
    int ticks = 8;
    bool holdsOneKey = false;
    /// Each move begins by letting go of the buttons that are no direction.
    bool pressesAnew = false;
    int aim = aimAtRandom;
    /// How far beside the aimed-at sprite the pointer may be, and how many ticks ahead of it.
    double spread = 0;
    int lead = 0;
};

/// What a player can do in a level.
class Controls {
public:
    explicit Controls(const LevelAnalysis& analysis);

    PlayStyle inventStyle(const World& world, Random& random) const;
    /// Returns the style as it is, with one trait changed, or a new one.
    PlayStyle varyStyle(const PlayStyle& style, const World& world, Random& random) const;
    /// A style that taps one key after another, each as briefly as possible.
    PlayStyle inventTapping(const World& world, Random& random) const;
    /// So many ticks of heading for a place so many squares off, perhaps after a wait, with one other button pressed
    /// once on the way: a run and a jump.
    std::vector<Input> inventDash(Vec2 squares, int ticks, Random& random) const;

    /// The point of the view, in whole pixels, at a place on a sprite's layer or else towards it.
    Vec2 pointAt(const World& world, const Sprite& sprite, Vec2 place) const;
    /// Presses the pointer's button in every other tick, on one of the message's choices if it has any.
    static Input answerMessage(const World& world, int choice);

    bool clicks() const { return m_clicks; }

private:
    friend class RandomInput;

    /// Two inputs, such as left and right.
    struct Opposites {
        int less = 0;
        int more = 0;
        bool isVertical = false;

        bool operator==(const Opposites&) const = default;
    };

    void addOpposites(const Opposites& pair);
    void redraw(PlayStyle& style, int trait, const World& world, Random& random) const;
    int chooseAim(const World& world, Random& random) const;

    const LevelAnalysis& m_analysis;
    std::vector<Opposites> m_opposites;
    std::uint32_t m_directions = 0;
    bool m_usesPointer = false;
    bool m_clicks = false;
    bool m_drags = false;
};

} // namespace brickloop
