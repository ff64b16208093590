#pragma once

#include "gamecore/sim/motion/CharacterState.h"
#include "gamecore/sim/motion/Locomotion.h"

namespace brickloop {

/// How a character runs and jumps, in pixels and seconds.
struct CharacterSettings {
    // The default height of a jump, in tiles.
    static constexpr double usualJump = 3.5;

    double runSpeed = 0;
    double runUpTime = 0;
    double stopTime = 0.06;
    double airControl = 0.75;
    double jumpHeight = 0;
    double timeToTop = 0.38;
    double tapJump = 0.35;
    double fallGravity = 1.5;
    double coyoteTime = 0.1;
    double jumpBuffer = 0.12;
    double forgiveness = 4;
    int extraJumps = 0;
    bool slidesOnWalls = false;
    bool jumpsOffWalls = false;
    /// Shares of the run speed.
    double climbSpeed = 0.6;
    double pushSpeed = 0;
    bool mirrors = true;
};

/// What the player holds for a character in one tick.
struct CharacterInput {
    int wayX = 0;
    int wayY = 0;
    bool holdsJump = false;
    bool pressesJump = false;
    /// The share of its speed that it runs at, as by a stick.
    double pace = 1;
};

/// A behaviour that drives a character. It only chooses the velocity; moveCharacters() then meets the level.
struct CharacterDriver : Locomotion {
    virtual CharacterSettings settings(const Context& context) const = 0;

    void steer(Tick& tick, int sprite, Vec2 way) const override;
    Vec2 wayOf(const Context& context) const override;
    /// Plays the storyboard that is named for what the character is doing, such as "run" or "jump".
    void afterMovement(Tick& tick, const Context& context) const override;

    void drive(Tick& tick, const Context& context, const CharacterInput& input) const;
    /// Makes `self` jump, even in mid-air. With no height, it jumps as high as its settings say.
    void jump(Tick& tick, const Context& context, std::optional<double> height) const;
};

/// The height of a cell on the level's front layer of tiles that collide, or else of its grid.
double tileSize(const Context& context);

} // namespace brickloop
