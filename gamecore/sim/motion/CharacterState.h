#pragma once

#include "gamecore/sim/Context.h"

namespace brickloop {

class Tick;

/// What a character keeps in its state slots, all 0 at first. A way is -1 for left or up, 1 for right or down, or 0.
struct CharacterState {
    // Written before movement.
    /// The way that rules and other behaviours have steered it.
    int steeredX = 0;
    int steeredY = 0;
    /// A speed that takes the place of its run speed in this tick.
    bool hasPace = false;
    double pace = 0;
    int lastWayY = 0;
    /// Whether it is rising from a jump, and whether the jump's key is still held.
    bool isJumping = false;
    bool isJumpHeld = false;
    int extraJumpsUsed = 0;
    /// Seconds left in which it can still jump off the floor or a wall, and in which a press still counts.
    double floorGrace = 0;
    double wallGrace = 0;
    double jumpBuffer = 0;
    int lastWall = 0;
    /// Seconds left in which a wall jump carries it on, whatever is held.
    double kickTime = 0;
    bool isClimbing = false;
    bool isDropping = false;
    bool watchesLedges = false;
    bool canPush = false;
    /// In pixels: how far it is helped onto steps and round corners.
    double forgiveness = 0;

    // Written by movement.
    bool hasMoved = false;
    bool isOnFloor = false;
    /// Movement left it on a floor or a ladder. This stays true if a rule has since made it jump.
    bool hasFooting = false;
    bool isFloorOneWay = false;
    /// How far the floor goes down for each pixel to the right.
    double floorSlope = 0;
    /// The sprite that it stands or climbs on, or 0.
    SpriteId carrier = 0;
    /// The sideways speed that its last carrier has left it with.
    double drift = 0;
    /// Seconds in the air. It is cleared only after the tick of landing.
    double airTime = 0;
    bool isFalling = false;
    /// The upright wall that it stands against, and the way in which anything has stopped it in this tick.
    int wall = 0;
    int blocked = 0;
    bool isPushing = false;
    bool isAtLedge = false;
    bool isAtLadder = false;
    bool hasLadderBelow = false;
    /// How far it is to the line along which it would climb.
    double toLadder = 0;
};

/// Makes a type a character, once however many of its behaviours ask.
void prepareCharacter(Body& body);
/// Blank for a sprite that is no character, and for -1.
CharacterState characterState(const Context& context, int sprite);
void setCharacterState(Tick& tick, int sprite, const CharacterState& state);
/// Carries the state over a change of type. `oldSlots` is where the sprite's slots began.
void keepCharacterState(Tick& tick, int sprite, const CompiledType& before, int oldSlots);

} // namespace brickloop
