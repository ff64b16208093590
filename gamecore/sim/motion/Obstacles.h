#pragma once

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Scene.h"
#include "gamecore/sim/motion/TileCollider.h"
#include "gamecore/sim/motion/Tolerances.h"

#include <functional>

namespace brickloop {

/// A sprite that can stop the one being solved, taken to move in a straight line from `start`.
struct Obstacle {
    int sprite = 0;
    const Response* response = nullptr;
    Vec2 start;
    Vec2 motion;
    /// The two stop each other, and one of them falls. Such sprites move one at a time, each seeing the other stand
    /// still, so that neither is ever pushed into the ground.
    bool takesTurns = false;

    Vec2 end() const { return start + motion; }
};

struct Overlap {
    int obstacle = 0;
    const Response* response = nullptr;
    /// Along the shortest way out.
    Vec2 normal;
    double depth = 0;

    Vec2 exit() const { return normal * (tolerance::skin + depth); }
};

/// Answers questions about what may stop one sprite. Offsets are from where that sprite began the tick.
class Obstacles {
public:
    Obstacles(const Tick& tick, Scene& scene) : m_tick(tick), m_scene(scene), m_tiles(tick.context()) {}

    /// Chooses the sprite that later queries are about. They are quickest within `reach` of `offset`.
    void select(int sprite, Vec2 offset, double reach);
    /// Calls Scene::wake for every sprite within the reach given to `select`.
    void wakeNeighbours();

    /// Calls `visit(obstacle)` for each that the sprite may meet as it moves from `offset` by `travel`, oldest first.
    template <class Visit> void forEachAlong(Vec2 offset, Vec2 travel, const Visit& visit)
    {
        for (const Grid::Entry* entry : candidates(offset, travel)) {
            m_tick.spend(1 + std::ssize(m_body->responses));
            if (!entry->bounds.meets(m_wanted))
                continue;
            if (const std::optional<Obstacle> obstacle = asObstacle(entry->id)) {
                m_scene.spendOnPair(m_sprite, entry->id);
                visit(*obstacle);
            }
        }
    }

    /// As TileCollider::firstHits.
    std::span<const TileHit> tileHits(Vec2 offset, Vec2 travel)
    {
        return m_scene.meetsTiles(m_sprite) ? m_tiles.firstHits(offset, travel) : std::span<const TileHit>();
    }
    /// Whether the selected sprite stops `other` as well.
    bool isMutual(int other) const;
    /// How far the sprite is inside the level on a side, or nothing when that side lets it through.
    std::optional<double> roomAt(int side, Vec2 offset) const;

    // In these, obstacles stand where they end the tick.
    std::optional<Impact> sweepAgainst(const Obstacle& obstacle, Vec2 offset, Vec2 travel);
    std::vector<Overlap> overlapsAt(Vec2 offset);
    using StepTest = std::function<bool(Vec2)>;
    /// The shortest exit from one of the overlaps, if it leaves them all, runs into nothing else, and is `allowed`.
    std::optional<Vec2> findExit(Vec2 offset, std::span<const Overlap> overlaps, const StepTest& allowed = {});
    /// The same, looking further and further around up to `reach`, and first the way that the sprite is going.
    std::optional<Vec2> findRoom(Vec2 offset, std::span<const Overlap> overlaps, double reach,
                                 const StepTest& allowed = {});

private:
    bool canEscape(Vec2 offset, Vec2 step, std::span<const Overlap> overlaps);
    std::span<const Grid::Entry* const> candidates(Vec2 offset, Vec2 travel);
    void search(const Rect& area, std::vector<const Grid::Entry*>& found) const;
    std::optional<Obstacle> asObstacle(int other) const;

    const Tick& m_tick;
    Scene& m_scene;
    TileCollider m_tiles;
    int m_sprite = -1;
    const Body* m_body = nullptr;
    bool m_collides = false;
    Rect m_bounds;
    /// All that the broad phase has in this area is among the neighbours.
    Rect m_neighbourhood;
    std::vector<const Grid::Entry*> m_neighbours;
    /// The area of the present question, and what it holds if it reaches beyond the neighbourhood.
    Rect m_wanted;
    std::vector<const Grid::Entry*> m_further;
};

} // namespace brickloop
