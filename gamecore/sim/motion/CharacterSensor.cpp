#include "gamecore/sim/motion/CharacterSensor.h"

#include "gamecore/sim/motion/CharacterState.h"
#include "gamecore/sim/motion/Edges.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Tolerances.h"

#include <functional>

namespace brickloop {
namespace {

constexpr double thinFoot = 0.01;

} // namespace

CharacterSensor::CharacterSensor(const Tick& tick, Scene& scene, int sprite)
    : obstacles(tick, scene),
      m_tick(tick),
      m_scene(scene),
      m_context(tick.context()),
      m_sprite(sprite),
      m_body(bodyOf(tick, sprite)),
      m_box(scene.bounds(sprite))
{
    constexpr double usualReach = 12;
    obstacles.select(sprite, scene.displacement(sprite), usualReach);
}

bool CharacterSensor::carries(int other) const
{
    return characterState(m_context, other).carrier == m_tick.sprite(m_sprite).id;
}

CastHits CharacterSensor::cast(Vec2 offset, Vec2 travel)
{
    m_tick.spend(20);
    CastHits hits;
    obstacles.forEachAlong(offset, travel, [&](const Obstacle& obstacle) {
        const bool isOneWay = obstacle.response->isOneWay;
        if (obstacle.sprite == passedSprite || (passesOneWays && isOneWay) ||
            (passesMovingSprites && obstacle.end() != Vec2()))
            return;
        std::optional<Impact> impact;
        if (const auto crusher = std::ranges::find(crushers, obstacle.sprite, &Crusher::sprite);
            crusher == crushers.end())
            impact = obstacles.sweepAgainst(obstacle, offset, travel);
        else if (travel.dot(crusher->normal) < -tolerance::touch)
            impact = {0, crusher->normal};
        if (impact && !carries(obstacle.sprite))
            hits.push_back({impact->time, impact->normal, obstacle.sprite, {}, obstacle.response, isOneWay});
    });
    for (const TileHit& hit : obstacles.tileHits(offset, travel))
        if (!passesOneWays || !hit.tile.isOneWay())
            hits.push_back({hit.impact.time, hit.impact.normal, -1, hit.tile, hit.response, hit.tile.isOneWay()});
    for (int side = 0; side < sideCount; ++side) {
        const double closing = -travel.dot(inwardNormal(side));
        if (const std::optional<double> room = obstacles.roomAt(side, offset); room && closing > 0 && *room <= closing)
            hits.push_back({.fraction = std::max(0.0, *room) / closing, .normal = inwardNormal(side), .isEdge = true});
    }
    if (travel.y > 0 && !passesOneWays)
        addLadderTops(boxAt(offset), travel, hits);

    if (hits.size() > 1) {
        std::ranges::stable_sort(hits, {}, &CastHit::fraction);
        const double last = hits.front().fraction + tolerance::sameInstant / travel.length();
        std::erase_if(hits, [&](const CastHit& hit) { return hit.fraction > last; });
    }
    return hits;
}

void CharacterSensor::addLadderTops(const Rect& box, Vec2 travel, CastHits& hits)
{
    const Rect feet{box.left, box.bottom - 1, box.right, box.bottom};
    const std::vector<Ladder> ladders = laddersIn(feet.united(feet.moved(travel)));
    m_tick.spend(std::ssize(ladders) * std::ssize(ladders));
    for (const Ladder& ladder : ladders) {
        const double gap = ladder.area.top - box.bottom;
        const double fraction = std::max(0.0, gap) / travel.y;
        const Rect there = box.moved(travel * fraction).grown(-tolerance::overlap);
        const Vec2 above{ladder.area.center().x, ladder.area.top - 0.5};
        if (gap > -tolerance::overlap && fraction <= 1 && there.right > ladder.area.left &&
            there.left < ladder.area.right &&
            std::ranges::none_of(ladders, [&](const Ladder& next) { return next.area.contains(above); }))
            hits.push_back({fraction, {0, -1}, ladder.sprite, {}, nullptr, true});
    }
}

std::vector<Ladder> CharacterSensor::laddersIn(const Rect& area)
{
    std::vector<Ladder> ladders;
    if (m_body.ladders < 0 || !m_scene.collides(m_sprite))
        return ladders;
    if (const int tag = m_tick.program.tiles.tagOf(m_body.ladders); tag >= 0 && m_scene.meetsTiles(m_sprite)) {
        Tiles tiles(m_context);
        tiles.forEachNear(area, [&](const FoundTile& tile) {
            if (tile.hasTag(tag) && !tile.details->pieces.empty())
                ladders.push_back({boundsOf(tiles.piecesOf(tile))});
        });
    }
    m_scene.broadPhase().grid().query(m_scene.broadPhase().searchArea(area), [&](const Grid::Entry& entry) {
        m_tick.spend(2);
        if (entry.id != m_sprite && m_tick.program.selects(m_body.ladders, m_scene.typeOf(entry.id)))
            ladders.push_back({m_scene.bounds(entry.id).moved(m_scene.displacement(entry.id)), entry.id});
    });
    std::erase_if(ladders, [&](const Ladder& ladder) { return !ladder.area.meets(area); });
    return ladders;
}

Rect CharacterSensor::areaOf(const CastHits& hits)
{
    Tiles tiles(m_context);
    std::optional<Rect> all;
    for (const CastHit& hit : hits) {
        const Rect area = hit.tile          ? boundsOf(tiles.piecesOf(*hit.tile))
                          : hit.sprite >= 0 ? m_scene.bounds(hit.sprite).moved(m_scene.displacement(hit.sprite))
                                            : m_scene.level();
        all = all ? all->united(area) : area;
    }
    return all.value_or(m_scene.level());
}

std::optional<CastHit> CharacterSensor::floorBelow(Vec2 offset, double x, double depth)
{
    const Rect foot = Rect::around({x, boxAt(offset).bottom - thinFoot}, {thinFoot, thinFoot});
    const std::array probe{Convex::box(foot)};
    const Vec2 travel{0, depth};
    CastHits hits;
    obstacles.forEachAlong(offset, travel, [&](const Obstacle& obstacle) {
        if (const auto impact = sweep(probe, m_scene.pieces(obstacle.sprite), -obstacle.end(), travel))
            hits.push_back({impact->time, impact->normal});
    });
    if (m_scene.meetsTiles(m_sprite)) {
        TileCollider collider(m_context);
        collider.select(m_body, probe);
        for (const TileHit& hit : collider.firstHits({}, travel))
            hits.push_back({hit.impact.time, hit.impact.normal});
    }
    addLadderTops(foot, travel, hits);
    std::erase_if(hits, std::not_fn(&CastHit::isFloor));
    return hits.empty() ? std::nullopt : std::optional(std::ranges::min(hits, {}, &CastHit::fraction));
}

bool CharacterSensor::hasGroundAhead(Vec2 offset, int way, double floorSlope, double step)
{
    if (const auto room = obstacles.roomAt(static_cast<int>(Side::Bottom), offset); room && *room <= step + 1)
        return true;
    // On a slope the box rests on one corner, and the other is in the air by up to `steepestDrop` times its width.
    const Rect box = boxAt(offset);
    const double front = way > 0 ? box.right - thinFoot : box.left + thinFoot;
    const double depth = step + 1 + box.width() * steepestDrop;
    const std::optional<CastHit> ahead = floorBelow(offset, front, depth);
    if (!ahead)
        return false;
    const auto leadsThere = [&](double slope) {
        return ahead->fraction * depth <= step + 1 + box.width() * std::max(0.0, slope * way);
    };
    // A short slope may lie wholly between its feet.
    return leadsThere(floorSlope) || leadsThere(ahead->slope()) ||
           std::ranges::any_of(std::array{0.25, 0.5, 0.75}, [&](double share) {
               const std::optional<CastHit> under = floorBelow(offset, front - way * share * box.width(), depth);
               return under && leadsThere(under->slope());
           });
}

} // namespace brickloop
