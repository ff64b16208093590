#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/geometry/Transform.h"
#include "gamecore/sim/Contact.h"

namespace brickloop {

/// The storyboard that a rule or an animation state has started on a sprite.
struct StoryboardPlayback {
    /// How many seconds into the storyboard it is at a time of the level's clock.
    double ageAt(double time) const { return time * speed - offset; }
    /// Whether the storyboard was requested in this tick or the last. A new request then continues it rather than
    /// restarting it.
    bool isHeld() const { return ticksSinceAsked <= 1; }

    double offset = 0;
    float speed = 1;
    /// An index into the storyboards of the sprite's drawing, or -1.
    std::int16_t storyboard = -1;
    /// Stops counting at 2.
    std::uint8_t ticksSinceAsked = 0;
    /// An animation state started it, and it stops when the state no longer requests it.
    bool isState = false;
};

struct Sprite {
    SpriteId id = 0;
    SpriteId creator = 0;
    int type = 0;
    int drawing = -1;
    int layer = 0;
    /// One bit for each Side of the level that it touches.
    std::uint8_t sidesTouched = 0;
    bool inView = false;
    /// A destroyed sprite stays in the list until the tick ends.
    bool alive = true;
    bool isTinted = false;
    Vec2 position;
    double rotation = 0;
    Vec2 scale{1, 1};
    double opacity = 1;
    /// A unit vector. Kept apart from the speed, so that a bounce cannot change that and a stop cannot lose this.
    Vec2 heading{1, 0};
    double speed = 0;
    /// Extra displacement for the current tick only, swept like any other motion.
    Vec2 shift;
    /// At the start of the tick, for drawing between ticks.
    Vec2 previousPosition;
    double previousRotation = 0;
    /// On the level's clock.
    double born = 0;
    StoryboardPlayback playback;
    /// Where its variables begin among the World's slots.
    int firstSlot = 0;
    /// Counts only while `isTinted`; otherwise it has its type's.
    Color tint;
    /// Whose input it obeys, from 1.
    int player = 1;

    Vec2 velocity() const { return heading * speed; }
    void setVelocity(Vec2 velocity);
    /// A negative speed turns it round.
    void setSpeed(double value);
    /// Moves without sweeping, and without a streak when drawn between ticks.
    void jumpTo(Vec2 place);
    Transform transform() const { return Transform::pose(position, rotation, scale); }
};

/// Throws Fault for a number that is too large to be a position, a speed or a scale.
double bounded(double number);

} // namespace brickloop
