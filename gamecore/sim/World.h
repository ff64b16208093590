#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/geometry/Transform.h"
#include "gamecore/model/Replay.h"
#include "gamecore/sim/Contact.h"

#include <span>

namespace brickloop {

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
    double born = 0;
    /// Of its drawing, started by a rule; -1 is none.
    int storyboard = -1;
    double storyboardStart = 0;

    Vec2 velocity() const { return heading * speed; }
    void setVelocity(Vec2 velocity);
    /// A negative speed turns it round.
    void setSpeed(double value);
    /// Moves without sweeping, and without a streak when drawn between ticks.
    void jumpTo(Vec2 place);
    Transform transform() const { return Transform::pose(position, rotation, scale); }
};

struct Effect {
    int drawing = 0;
    int layer = 0;
    Vec2 position;
    double rotation = 0;
    Vec2 scale{1, 1};
    Color tint;
    double start = 0;
};

struct Timer {
    /// 0 for a timer of the game.
    SpriteId owner = 0;
    int name = 0;
    double due = 0;
};

struct Camera {
    /// The top left corner of the view.
    Vec2 position;
    Vec2 previousPosition;
    double shakeStrength = 0;
    double shakeStart = 0;
    double shakeEnd = 0;
};

/// All state that changes in play. A copy is a checkpoint.
struct World {
    int ticks = 0;
    int level = 0;
    /// Seconds since the level began. Every other time in the World is on this clock.
    double time = 0;
    Outcome outcome = Outcome::Playing;
    /// Why play had to stop, naming the rule. Empty while all is well.
    std::string fault;
    Random random;
    Input input;
    Camera camera;
    std::vector<double> variables;

    SpriteId lastId = 0;
    /// In order of id.
    std::vector<Sprite> sprites;
    /// `slotsPerSprite` numbers for each sprite, in the same order: its variables, then its behaviours' state.
    std::vector<double> slots;
    int slotsPerSprite = 0;
    /// Living sprites of each type.
    std::vector<int> counts;
    std::vector<Effect> effects;
    /// In order of owner.
    std::vector<Timer> timers;
    /// Sorted pairs that were in contact during the last tick, so that a collision fires only when it begins.
    std::vector<Contact> contacts;

    bool isOver() const { return outcome != Outcome::Playing || !fault.empty(); }
    int spriteCount() const { return static_cast<int>(sprites.size()); }
    /// -1 when it is gone.
    int indexOf(SpriteId id) const;
    double& slot(int sprite, int index) { return slots[static_cast<std::size_t>(sprite) * slotsPerSprite + index]; }
    double slot(int sprite, int index) const
    {
        return slots[static_cast<std::size_t>(sprite) * slotsPerSprite + index];
    }
    /// In the level's coordinates.
    std::optional<Vec2> pointer() const;

    /// Covers every member.
    std::string hash() const;
};

/// Throws Fault for a number that is too large to be a position, a speed or a scale.
double bounded(double number);

} // namespace brickloop
