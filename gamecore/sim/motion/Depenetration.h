#pragma once

#include "gamecore/sim/motion/ContactList.h"
#include "gamecore/sim/motion/Obstacles.h"

namespace brickloop {

/// An obstacle that pushes a sprite which cannot give way. The normal is kept from when they met: once the obstacle is
/// halfway through, the shortest way out would be at its back.
struct Pinch {
    int obstacle = 0;
    const Response* response = nullptr;
    Vec2 normal;
    /// The sprite's offset minus the obstacle's when they touched. Nothing for a pinch from an earlier tick.
    std::optional<Vec2> touching;
};

/// Gets sprites out of the obstacles that the solver left them in, or finds that they are crushed.
class Depenetration {
public:
    Depenetration(Tick& tick, Scene& scene, ContactList& contacts);

    void defer(int sprite, std::span<const Pinch> pinches);
    /// Call it when all that the deferred sprites may overlap is solved.
    void resolve();

private:
    struct Stuck {
        int sprite;
        std::vector<Pinch> pinches;
    };

    void resolve(const Stuck& stuck);
    std::vector<Overlap> overlapsOf(int sprite);
    /// The overlaps with all that the sprite cannot push back, each along its pinch if it has one.
    std::vector<Overlap> pressuresOn(const Stuck& stuck);
    /// Moves the sprite to a free place within `reach`, or for 0 by the shortest exit, but never to the far side of a
    /// pressing obstacle.
    bool escape(int sprite, double reach, std::span<const Overlap> pressures);

    /// Moves a sprite as far along a step as it can go, with the row of sprites in front of it.
    void shove(int sprite, Vec2 step, std::span<const Pinch> pinches, int depth);
    void shoveWhatIsAhead(int sprite, Vec2 step, int depth);
    std::optional<Impact> firstImpact(int sprite, Vec2 step, std::span<const Pinch> pinches);

    Tick& m_tick;
    Scene& m_scene;
    ContactList& m_contacts;
    Obstacles m_obstacles;
    std::vector<Stuck> m_stuck;
    /// In one shove: the sprites that are on their way, and those that were found to be blocked.
    std::set<int> m_immovable;
    int m_shovesLeft = 0;
};

} // namespace brickloop
