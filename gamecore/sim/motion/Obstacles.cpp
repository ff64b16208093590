#include "gamecore/sim/motion/Obstacles.h"

#include "gamecore/sim/motion/Edges.h"

namespace brickloop {

void Obstacles::select(int sprite, Vec2 offset, double reach)
{
    m_sprite = sprite;
    m_body = &bodyOf(m_tick, sprite);
    m_collides = m_scene.collides(sprite);
    m_bounds = m_scene.bounds(sprite);
    m_neighbourhood = m_scene.broadPhase().searchArea(m_bounds.moved(offset).grown(reach + tolerance::overlap));
    m_neighbours.clear();
    if (m_scene.meetsTiles(sprite))
        m_tiles.select(*m_body, m_scene.pieces(sprite));
    if (m_collides)
        search(m_neighbourhood, m_neighbours);
    m_tick.spend(10 * std::ssize(m_neighbours));
}

void Obstacles::wakeNeighbours()
{
    for (const Grid::Entry* neighbour : m_neighbours)
        m_scene.wake(neighbour->id);
}

void Obstacles::search(const Rect& area, std::vector<const Grid::Entry*>& found) const
{
    m_scene.broadPhase().grid().query(area, [&](const Grid::Entry& entry) {
        if (entry.id != m_sprite)
            found.push_back(&entry);
    });
    if (found.size() > 1)
        std::ranges::sort(found);
}

std::span<const Grid::Entry* const> Obstacles::candidates(Vec2 offset, Vec2 travel)
{
    if (m_body->responses.empty() || !m_collides)
        return {};
    const Rect here = m_bounds.moved(offset);
    m_wanted = m_scene.broadPhase().searchArea(here.united(here.moved(travel)).grown(tolerance::sameInstant));
    if (m_neighbourhood.encloses(m_wanted))
        return m_neighbours;
    m_further.clear();
    search(m_wanted, m_further);
    return m_further;
}

std::optional<Obstacle> Obstacles::asObstacle(int other) const
{
    const Response* response = responseTo(m_tick.program, *m_body, m_scene.typeOf(other));
    if (!response || (m_scene.isAttached(other) && m_scene.rootOf(other) == m_sprite))
        return std::nullopt;
    const Vec2 displacement = m_scene.displacement(other);
    if ((m_scene.falls(m_sprite) || m_scene.falls(other)) && isMutual(other))
        return Obstacle{
            other, response, m_scene.progress(other) == Scene::Progress::Done ? displacement : Vec2(), {}, true};
    return Obstacle{other, response, {}, displacement};
}

bool Obstacles::isMutual(int other) const
{
    return !m_scene.isAttached(other) && !bodyOf(m_tick, other).isKinematic() &&
           responseTo(m_tick.program, bodyOf(m_tick, other), m_scene.typeOf(m_sprite));
}

std::optional<double> Obstacles::roomAt(int side, Vec2 offset) const
{
    if (!isSolidEdge(m_body->edges[side]))
        return std::nullopt;
    return distanceInside(m_bounds.moved(offset), m_scene.level(), side);
}

std::optional<Impact> Obstacles::sweepAgainst(const Obstacle& obstacle, Vec2 offset, Vec2 travel)
{
    const Vec2 relative = offset - obstacle.end();
    if (!m_scene.mayMeet(m_sprite, obstacle.sprite, relative, travel))
        return std::nullopt;
    const std::span<const Convex> own = m_scene.pieces(m_sprite);
    const std::span<const Convex> its = m_scene.pieces(obstacle.sprite);
    const std::optional<Impact> impact = sweep(own, its, relative, travel);
    constexpr double leastUpward = 0.5;
    const bool passes =
        impact && obstacle.response->isOneWay &&
        (impact->normal.y > -leastUpward || separation(own, its, relative).distance < -tolerance::overlap);
    return passes ? std::nullopt : impact;
}

std::vector<Overlap> Obstacles::overlapsAt(Vec2 offset)
{
    std::vector<Overlap> overlaps;
    const Rect here = m_bounds.moved(offset).grown(-tolerance::overlap / 2);
    forEachAlong(offset, {}, [&](const Obstacle& obstacle) {
        const Vec2 relative = offset - obstacle.end();
        // The first test spares the exact one for boxes that only touch, as all in a stack do.
        if (obstacle.response->isOneWay || !here.meets(m_scene.bounds(obstacle.sprite).moved(obstacle.end())) ||
            !m_scene.mayMeet(m_sprite, obstacle.sprite, relative, {}))
            return;
        const Separation gap = separation(m_scene.pieces(m_sprite), m_scene.pieces(obstacle.sprite), relative);
        if (gap.distance < -tolerance::overlap)
            overlaps.push_back({obstacle.sprite, obstacle.response, gap.normal, -gap.distance});
    });
    return overlaps;
}

std::optional<Vec2> Obstacles::findExit(Vec2 offset, std::span<const Overlap> overlaps, const StepTest& allowed)
{
    for (const Overlap& overlap : overlaps)
        if ((!allowed || allowed(overlap.exit())) && canEscape(offset, overlap.exit(), overlaps))
            return overlap.exit();
    return std::nullopt;
}

std::optional<Vec2> Obstacles::findRoom(Vec2 offset, std::span<const Overlap> overlaps, double reach,
                                        const StepTest& allowed)
{
    constexpr int rings = 18;
    const Vec2 facing = m_tick.sprite(m_sprite).heading.y > 0 ? Vec2{0, 1} : Vec2{0, -1};
    double distance = std::max(1.0, std::min(m_bounds.width(), m_bounds.height()) / 8);
    for (int ring = 0; ring < rings && distance <= reach && !overlaps.empty(); ++ring) {
        for (const double angle : {0, 180, 90, -90, 45, -45, 135, -135})
            if (const Vec2 step = facing.rotated(angle) * distance;
                (!allowed || allowed(step)) && canEscape(offset, step, overlaps))
                return step;
        distance *= 1.3;
    }
    return std::nullopt;
}

bool Obstacles::canEscape(Vec2 offset, Vec2 step, std::span<const Overlap> overlaps)
{
    for (int side = 0; side < sideCount; ++side)
        if (roomAt(side, offset + step).value_or(0) < -tolerance::overlap)
            return false;
    bool isFree = tileHits(offset, step).empty();
    forEachAlong(offset, step, [&](const Obstacle& obstacle) {
        if (!isFree)
            return;
        if (std::ranges::find(overlaps, obstacle.sprite, &Overlap::obstacle) == overlaps.end())
            isFree = !sweepAgainst(obstacle, offset, step);
        else
            isFree =
                separation(m_scene.pieces(m_sprite), m_scene.pieces(obstacle.sprite), offset - obstacle.end() + step)
                    .distance >= 0;
    });
    return isFree;
}

} // namespace brickloop
