#pragma once

#include "gamecore/autopilot/Controls.h"

namespace brickloop {

/// Plays random moves in a style.
class RandomInput {
public:
    /// No move takes fewer ticks than `shortestMove`.
    RandomInput(const Controls& controls, const PlayStyle& style, std::uint64_t seed, int shortestMove = 1)
        : m_controls(controls), m_style(style), m_random(seed), m_shortestMove(shortestMove)
    {
    }

    Input next(const World& world);

private:
    void beginMove(const World& world);
    std::uint32_t chooseKeys();
    SpriteId chooseSprite(const World& world);
    Vec2 pointer(const World& world) const;

    const Controls& m_controls;
    PlayStyle m_style;
    Random m_random;
    int m_shortestMove;

    // The state of the current move.
    int m_length = 0;
    int m_done = 0;
    std::uint32_t m_held = 0;
    SpriteId m_aimedAt = 0;
    Vec2 m_offset;
    /// A point of the view: where to point when no sprite is aimed at, and where to drag one to.
    Vec2 m_spot;
    int m_choice = 0;
};

} // namespace brickloop
