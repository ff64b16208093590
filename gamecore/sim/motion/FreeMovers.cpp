#include "gamecore/sim/motion/FreeMovers.h"

#include "gamecore/sim/motion/Solver.h"

namespace brickloop {

namespace {

/// Roughly the way from one sprite to another that is near it.
Vec2 directionTo(Scene& scene, int sprite, int other)
{
    const Rect own = scene.bounds(sprite);
    const Rect its = scene.bounds(other);
    const Vec2 apart = its.center() - own.center();
    if (scene.isRound(sprite) && scene.isRound(other))
        return apart;
    const Vec2 gap = Vec2{std::abs(apart.x), std::abs(apart.y)} - (own.size() + its.size()) / 2;
    return gap.x > gap.y ? Vec2{apart.x, 0} : Vec2{0, apart.y};
}

/// Adds the waiting sprites that must be solved before a falling one: what it may land on, and what moves ahead of it
/// in the same direction.
void addSupports(Scene& scene, Obstacles& obstacles, int sprite, std::vector<int>& stack)
{
    const Vec2 motion = scene.displacement(sprite);
    obstacles.select(sprite, {}, motion.length());
    obstacles.forEachAlong({}, motion, [&](const Obstacle& obstacle) {
        if (scene.progress(obstacle.sprite) != Scene::Progress::Waiting)
            return;
        const Vec2 ahead = directionTo(scene, sprite, obstacle.sprite);
        if (!obstacle.takesTurns || (motion.dot(ahead) > 0 && scene.displacement(obstacle.sprite).dot(ahead) > 0))
            stack.push_back(obstacle.sprite);
    });
}

} // namespace

void moveFreeSprites(Tick& tick, Scene& scene, ContactList& contacts, std::span<const int> movers)
{
    if (movers.empty())
        return;
    Depenetration depenetration(tick, scene, contacts);
    Solver solver(tick, scene, contacts, depenetration);
    Obstacles obstacles(tick, scene);
    std::vector<int> stack;
    for (const int mover : movers) {
        if (scene.isIsolated(mover)) {
            scene.setProgress(mover, Scene::Progress::Done);
            continue;
        }
        // A depth-first walk, so that a stack is solved from the ground up in any order of placing.
        for (stack.push_back(mover); !stack.empty();) {
            const int sprite = stack.back();
            if (scene.progress(sprite) == Scene::Progress::Waiting && scene.falls(sprite) &&
                bodyOf(tick, sprite).isObstacle) {
                scene.setProgress(sprite, Scene::Progress::Queued);
                addSupports(scene, obstacles, sprite, stack);
                continue;
            }
            stack.pop_back();
            if (scene.progress(sprite) != Scene::Progress::Done)
                solver.solve(sprite);
            scene.setProgress(sprite, Scene::Progress::Done);
        }
    }
    depenetration.resolve();
}

} // namespace brickloop
