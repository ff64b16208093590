#pragma once

#include "gamecore/playback/History.h"

namespace brickloop {

/// Names a sprite in a way that survives edits, as its id does not: the n-th that came of a placement, or the n-th
/// of its type that was spawned in a level.
struct SpriteKey {
    int level = 0;
    /// One of these two: a placement's id or 0, and a type or -1.
    int placement = 0;
    int type = -1;
    /// From 0.
    int ordinal = 0;

    static SpriteKey of(SpriteId sprite, const History& history);
    bool covers(const Life& life) const;
};

/// Where one sprite is in each tick of its life.
class Trail {
public:
    struct Point {
        int tick = 0;
        Vec2 position;
        /// Draw no line to here: the sprite was created, was put here, or wrapped round an edge.
        bool isJump = false;
    };

    explicit Trail(const SpriteKey& key) : m_key(key) {}

    const SpriteKey& key() const { return m_key; }
    /// 0 while the run holds no such sprite.
    SpriteId sprite() const { return m_sprite; }
    /// Of consecutive ticks.
    const std::vector<Point>& points() const { return m_points; }

    /// Looks for the sprite among those born since the last call.
    void search(const History& history);
    /// The tick whose World it needs next; nothing without a sprite, or once that is gone.
    std::optional<int> wantedTick() const;
    /// Adds the sprite's position if this is the World of `wantedTick`.
    void take(const World& world);
    /// Call it after History::forgetAfter.
    void forgetAfter(int tick, const History& history);

private:
    SpriteKey m_key;
    SpriteId m_searched = 0;
    int m_matches = 0;
    SpriteId m_sprite = 0;
    int m_born = 0;
    bool m_hasEnded = false;
    std::vector<Point> m_points;
};

} // namespace brickloop
