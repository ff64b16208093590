#pragma once

#include "gamecore/animation/Easing.h"
#include "gamecore/base/Random.h"
#include "gamecore/model/Replay.h"
#include "gamecore/sim/PoseHistory.h"
#include "gamecore/sim/Sprite.h"
#include "gamecore/tiles/CellView.h"

#include <map>
#include <memory>

namespace brickloop {

// Every struct here is an aggregate, so the World's hash and size cover a new member without being told of it.

struct Effect {
    int drawing = 0;
    int layer = 0;
    Vec2 position;
    double rotation = 0;
    Vec2 scale{1, 1};
    Color tint;
    double start = 0;
    /// The direction of the hit that caused it: a unit vector, or zero.
    Vec2 hit;
    /// Makes each instance of the effect look different.
    std::uint32_t seed = 0;
};

/// A colour that covers a sprite for a moment.
struct Flash {
    Color color;
    double start = 0;
    double seconds = 0;
};

/// What a sprite played before the storyboard that is fading in.
struct Crossfade {
    StoryboardPlayback from;
    int drawing = 0;
    double start = 0;
    double seconds = 0;
};

/// A broken tile that flies apart, only for show.
struct Shatter {
    static constexpr double seconds = 0.6;

    PlacedTile of;
    double start = 0;
};

struct Timer {
    /// 0 for a timer of the game.
    SpriteId owner = 0;
    int name = 0;
    double due = 0;
    /// A timer that has run out stays until its rules run, so that an earlier rule can still stop it.
    bool hasRunOut = false;
};

/// Delayed actions, with the context that they will run in.
struct Wait {
    double due = 0;
    /// Among the Program's delayed actions.
    int actions = 0;
    SpriteId self = 0;
    SpriteId other = 0;
    Vec2 normal;
    PlacedTile tile;
    /// Where self was as the wait began.
    Vec2 origin;
    std::vector<Datum> locals;
};

struct Tween {
    double from = 0;
    double to = 0;
    double start = 0;
    double seconds = 0;
    Easing easing = Easing::Linear;
    EasingMode mode = EasingMode::Out;
    int name = -1;
    /// Among the Program's places: the action that started it.
    int cause = 0;
    /// The tick in which it was last given a goal.
    int goalTick = 0;
    /// For a tween of x or y: that coordinate before this tick's movement.
    double beforeMovement = 0;
};

struct Camera {
    /// The top left corner of the view, leaving zoom aside. Zoom is about the view's middle.
    Vec2 position;
    Vec2 previousPosition;
    double zoom = 1;
    double previousZoom = 1;
    double shakeStrength = 0;
    double shakeStart = 0;
    double shakeEnd = 0;

    /// Makes the present view the one that drawing between ticks starts from.
    void resetInterpolation()
    {
        previousPosition = position;
        previousZoom = zoom;
    }
    /// How strongly it shakes at a time.
    double shakeAt(double time) const
    {
        return time >= shakeEnd || shakeEnd <= shakeStart
                   ? 0
                   : shakeStrength * std::min(1.0, (shakeEnd - time) / (shakeEnd - shakeStart));
    }
};

// State that few games have. Copies of the World share it, so it is replaced and never edited. Null is none.
struct Dialogue;
struct LevelMemory;
struct UndoHistory;
struct World;

/// Sparse state, keyed by a sprite's id (0 for the game) and a number.
template <class T> using BySprite = std::map<std::pair<SpriteId, int>, T>;

/// The state of the level in play. Entering a level starts it afresh.
struct LevelState {
    /// Seeds random numbers that must come out the same each time that they are drawn. It differs for each visit to a
    /// level.
    std::uint64_t seed = 0;
    /// Seconds since the level began. Every other time in the World is on this clock.
    double time = 0;
    Camera camera;
    /// In order of id.
    std::vector<Sprite> sprites;
    /// For each sprite from its `firstSlot` on: its type's variables, then its behaviours' state.
    std::vector<Datum> slots;
    /// By sprite variable: values that a sprite holds although its type has no such variable, as after a change of
    /// type.
    BySprite<Datum> undeclared;
    /// Living sprites of each type.
    std::vector<int> counts;
    std::vector<Effect> effects;
    /// In order of owner.
    std::vector<Timer> timers;
    /// In the order that they were started.
    std::vector<Wait> waits;
    /// By the value that they change; see Address.
    BySprite<Tween> tweens;
    /// By rule: what its trigger remembers.
    BySprite<double> triggerState;
    /// The sprites that have changed their type since the last movement, each with the type that it had then.
    std::map<SpriteId, int> formerTypes;
    /// The last tick's contacts, sorted. They are kept so that a collision fires only when it begins.
    std::vector<Contact> contacts;
    /// By layer. All other chunks are the level's own.
    std::map<int, ChangedChunks> changedCells;
    /// By layer and cell, and then by sprite value: what rules have made of a tile's variables there.
    std::map<std::pair<int, Cell>, std::map<int, Datum>> cellValues;
    /// By tile tag: the tiles on layers that collide.
    std::vector<int> tileCounts;
    std::vector<TileContact> tileContacts;
    /// The sprites whose position a rule has set since the last movement, each with where it came from. Kept only in
    /// levels with tiles that collide.
    std::map<SpriteId, Vec2> teleports;
    std::vector<Shatter> shatters;
    /// These three are only for show, and outlast their sprites until their time is up.
    std::map<SpriteId, Flash> flashes;
    std::map<SpriteId, Crossfade> crossfades;
    std::map<SpriteId, PoseHistory> poseHistories;
    /// During the game's transition: the World as the last level was left.
    std::shared_ptr<const World> transitionFrom;
    /// Play waits while there is one.
    std::shared_ptr<const Dialogue> dialogue;
    std::shared_ptr<const UndoHistory> undoHistory;
};

/// The state that lasts from level to level.
struct PlayState {
    int ticks = 0;
    int level = 0;
    Outcome outcome = Outcome::Playing;
    /// Why play had to stop, naming the rule. Empty while all is well.
    std::string fault;
    Random random;
    Input input;
    std::vector<Datum> variables;
    SpriteId lastId = 0;
    std::shared_ptr<const LevelMemory> memory;
};

/// All state that changes in play. A copy is a checkpoint.
struct World : PlayState, LevelState {
    bool isOver() const { return outcome != Outcome::Playing || !fault.empty(); }
    int spriteCount() const { return static_cast<int>(sprites.size()); }
    /// -1 when it is gone.
    int indexOf(SpriteId id) const;
    /// 0 for -1.
    SpriteId idOf(int index) const { return index < 0 ? 0 : sprites[index].id; }
    Datum& slot(int sprite, int index) { return slots[sprites[sprite].firstSlot + index]; }
    const Datum& slot(int sprite, int index) const { return slots[sprites[sprite].firstSlot + index]; }

    /// A layer's cells as they are now, given its grid as authored.
    CellView cellsOf(int layer, const TileGrid& authored) const
    {
        const auto changed = changedCells.find(layer);
        return {authored, changed == changedCells.end() ? nullptr : &changed->second};
    }

    /// The same on every platform.
    std::string hash() const;
    /// The memory that a copy takes at most.
    std::size_t bytes() const;
};

} // namespace brickloop
