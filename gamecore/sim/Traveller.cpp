#include "gamecore/sim/Traveller.h"

#include "gamecore/collision/Sweep.h"

namespace brickloop {

namespace {

/// The gap kept after a contact, so that a box can slide over the seam between two others.
constexpr double skin = 1e-6;
/// Contacts closer together than this, in pixels, happen at one instant.
constexpr double sameInstant = 1e-5;
constexpr double toleratedOverlap = 1e-4;
constexpr int mostLegs = 256;
constexpr int mostStalls = 8;

const Response* responseTo(const Program& program, const Body& body, int type)
{
    for (const Response& response : body.responses)
        if (program.selects(response.obstacles, type))
            return &response;
    return nullptr;
}

} // namespace

Vec2 inwardNormal(int side)
{
    constexpr std::array<Vec2, sideCount> normals{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    return normals[side];
}

double distanceInside(const Rect& box, const Rect& level, int side)
{
    return std::array{box.left - level.left, level.right - box.right, box.top - level.top,
                      level.bottom - box.bottom}[side];
}

Traveller::Traveller(Tick& tick, Scene& scene, Scratch& scratch, int sprite)
    : m_tick(tick),
      m_scene(scene),
      m_scratch(scratch),
      m_index(sprite),
      m_sprite(tick.sprite(sprite)),
      m_body(tick.program.types[m_sprite.type].body),
      m_bounds(scene.bounds(sprite)),
      m_push(m_sprite.shift)
{
}

void Traveller::findNeighbours()
{
    m_scratch.neighbours.clear();
    if (!m_scene.collides(m_index))
        return;
    const Vec2 planned = m_scene.displacement(m_index);
    const Vec2 motion = m_sprite.velocity() * m_tick.seconds + m_push;
    m_neighbourhood = m_bounds.grown(std::sqrt(std::max(planned.dot(planned), motion.dot(motion))) + toleratedOverlap);
    m_scene.grid().query(m_neighbourhood, [&](const Grid::Entry& entry) {
        m_scene.fetch(entry.id);
        if (entry.id != m_index)
            m_scratch.neighbours.push_back(&entry);
    });
    m_tick.spend(10 * std::ssize(m_scratch.neighbours));
    if (m_scratch.neighbours.size() > 1)
        std::ranges::sort(m_scratch.neighbours);
}

void Traveller::travel()
{
    findNeighbours();
    std::vector<Leg>& legs = m_scratch.legs;
    std::vector<Hit>& hits = m_scratch.hits;
    legs.clear();
    for (int stalls = 0; m_time < 1;) {
        // A sprite that is wedged waits where it is: giving up distance is better than passing through something.
        const bool isWedged = stalls >= mostStalls || std::ssize(legs) >= mostLegs;
        const Vec2 motion = isWedged ? Vec2() : m_sprite.velocity() * m_tick.seconds + m_push;
        hits.clear();
        if (!isWedged)
            findFirstHits(motion, hits);
        const double end = hits.empty() ? 1 : m_time + (1 - m_time) * hits.front().fraction;
        stalls = end - m_time < 1e-7 ? stalls + 1 : 0;
        m_offset = legs.emplace_back(Leg{m_time, end, m_offset, motion}).offsetAt(end);
        m_time = end;
        if (!hits.empty())
            respond(hits);
    }
    if (m_tick.program.stepping != Stepping::Swept)
        respondToOverlaps();
    leaveOverlaps();
    if (m_offset != m_scene.displacement(m_index))
        for (const Grid::Entry* neighbour : m_scratch.neighbours)
            m_scene.disturb(neighbour->id);
    m_scene.setWay(m_index, legs, m_offset);
}

template <class Visit> void Traveller::forEachObstacle(const Rect& area, const Visit& visit)
{
    if (m_body.responses.empty() || !m_scene.collides(m_index))
        return;
    const Rect wanted = area.grown(sameInstant);
    const bool isNear = m_neighbourhood.encloses(wanted);
    std::vector<const Grid::Entry*> further;
    if (!isNear) {
        m_scene.grid().query(wanted, [&](const Grid::Entry& entry) { further.push_back(&entry); });
        std::ranges::sort(further);
    }
    for (const Grid::Entry* entry : isNear ? m_scratch.neighbours : further) {
        m_tick.spend(1 + std::ssize(m_body.responses));
        if (entry->id == m_index || !entry->bounds.meets(wanted))
            continue;
        if (const Response* response = responseTo(m_tick.program, m_body, m_scene.typeOf(entry->id))) {
            m_scene.spendOnPair(m_index, entry->id);
            visit(entry->id, *response);
        }
    }
}

void Traveller::findFirstHits(Vec2 motion, std::vector<Hit>& hits)
{
    const double remaining = 1 - m_time;
    const Rect here = m_bounds.moved(m_offset);
    double fastest = motion.length();
    forEachObstacle(here.united(here.moved(motion * remaining)), [&](int obstacle, const Response& response) {
        if (m_tick.program.stepping != Stepping::Swept)
            return;
        const Vec2 itsMotion = m_scene.displacement(obstacle);
        const Vec2 offset = m_offset - itsMotion * m_time;
        const Vec2 travel = (motion - itsMotion) * remaining;
        if (!m_scene.mayMeet(m_index, obstacle, offset, travel))
            return;
        const auto impact = sweep(m_scene.pieces(m_index), m_scene.pieces(obstacle), offset, travel);
        if (!impact)
            return;
        hits.push_back(
            {.fraction = impact->time, .obstacle = obstacle, .surface = {impact->normal, itsMotion, response}});
        fastest = std::max(fastest, itsMotion.length());
    });
    addEdgeHits(motion * remaining, hits);
    if (hits.size() < 2)
        return;
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::tuple(hit.fraction, hit.obstacle, hit.side); });
    const double first = hits.front().fraction;
    std::erase_if(hits, [&](const Hit& hit) { return (hit.fraction - first) * fastest * remaining > sameInstant; });
}

std::optional<double> Traveller::roomAt(int side, Vec2 offset) const
{
    if (m_body.edges[side] != EdgePolicy::Stop && m_body.edges[side] != EdgePolicy::Bounce)
        return std::nullopt;
    return distanceInside(m_bounds.moved(offset), m_scene.level(), side);
}

void Traveller::addEdgeHits(Vec2 travel, std::vector<Hit>& hits) const
{
    const Rect here = m_bounds.moved(m_offset);
    if (m_scene.level().grown(-toleratedOverlap).encloses(here.united(here.moved(travel))))
        return;
    for (int side = 0; side < sideCount; ++side) {
        const double closing = -travel.dot(inwardNormal(side));
        const std::optional<double> room = roomAt(side, m_offset);
        if (!room || closing <= 1e-9 || *room > closing)
            continue;
        Response response;
        if (m_body.edges[side] == EdgePolicy::Bounce) {
            // Edges bounce it as its obstacles do, if any do.
            const auto own = std::ranges::find_if(m_body.responses, [](const Response& r) { return r.bounciness > 0; });
            response = own == m_body.responses.end() ? Response{.bounciness = 1} : *own;
        }
        hits.push_back(
            {std::max(0.0, *room) / closing, -1, static_cast<Side>(side), {inwardNormal(side), {}, response}});
    }
}

void Traveller::respond(std::vector<Hit>& hits)
{
    const Program& program = m_tick.program;
    std::vector<Surface>& surfaces = m_scratch.surfaces;
    surfaces.clear();
    for (Hit& hit : hits) {
        Surface& surface = hit.surface;
        m_scene.traceTouch(m_index, hit.obstacle, m_offset, surface.normal);
        const bool isBounce = surface.response.bounciness > 0 && m_sprite.velocity().dot(surface.normal) < 0;
        if (hit.obstacle >= 0) {
            Sprite& obstacle = m_tick.sprite(hit.obstacle);
            const CompiledType& type = program.types[obstacle.type];
            const Vec2 point = m_bounds.center() + m_offset - obstacle.position - surface.motion * m_time;
            if (type.body.aimSpread > 0)
                surface.aim = aimedDirection(obstacle, type.bounds, type.body.aimSpread, point, surface.normal);
            // It sees this sprite's way only as a straight line, and could miss the contact on its own turn.
            if (const Response* back = responseTo(program, type.body, m_sprite.type); back && back->bounciness > 0)
                rebound(obstacle, std::array{Surface{-surface.normal, {}, *back}}, m_tick.world.random);
            m_scene.addContact(m_time, m_index, hit.obstacle, isBounce);
            m_offset += surface.normal * skin;
        } else if (isBounce) {
            m_tick.raise({Signal::Kind::Edge, m_index, -1, static_cast<int>(hit.side)});
        }
        surfaces.push_back(surface);
    }
    rebound(m_sprite, surfaces, m_tick.world.random);
    for (const Surface& surface : surfaces) {
        const double closing = (surface.motion - m_sprite.velocity() * m_tick.seconds - m_push).dot(surface.normal);
        if (closing > 0)
            m_push += surface.normal * closing;
    }
}

void Traveller::respondToOverlaps()
{
    std::vector<Hit> hits;
    forEachObstacle(m_bounds.moved(m_offset), [&](int obstacle, const Response& response) {
        const Vec2 itsMotion = m_scene.displacement(obstacle);
        const Separation gap = separation(m_scene.pieces(m_index), m_scene.pieces(obstacle), m_offset - itsMotion);
        if (gap.distance < -toleratedOverlap)
            hits.push_back({.obstacle = obstacle, .surface = {gap.normal, itsMotion, response}});
    });
    if (!hits.empty())
        respond(hits);
}

void Traveller::leaveOverlaps()
{
    if (!m_scene.level().encloses(m_bounds.moved(m_offset)))
        for (int side = 0; side < sideCount; ++side)
            m_offset -= inwardNormal(side) * std::min(0.0, roomAt(side, m_offset).value_or(0));

    std::vector<int> overlapped;
    std::vector<Vec2> exits;
    forEachObstacle(m_bounds.moved(m_offset), [&](int obstacle, const Response&) {
        const Vec2 offset = m_offset - m_scene.displacement(obstacle);
        if (!m_scene.mayMeet(m_index, obstacle, offset, {}))
            return;
        const Separation gap = separation(m_scene.pieces(m_index), m_scene.pieces(obstacle), offset);
        if (gap.distance >= -toleratedOverlap)
            return;
        // An obstacle that grew, turned or appeared over the sprite has hit it too.
        m_scene.addContact(1, m_index, obstacle, false);
        m_scene.traceTouch(m_index, obstacle, m_offset, gap.normal);
        overlapped.push_back(obstacle);
        exits.push_back(gap.normal * (skin - gap.distance));
    });
    const auto escape = [&](Vec2 step) {
        const bool isFree = canEscapeBy(step, overlapped);
        m_offset += isFree ? step : Vec2();
        return isFree;
    };
    if (overlapped.empty() || std::ranges::any_of(exits, escape))
        return;

    // The shortest way out is blocked, as for a ball pressed against a wall. Look further and further around,
    // first the way that it was going.
    constexpr int rings = 18;
    const Vec2 facing = m_sprite.heading.y > 0 ? Vec2{0, 1} : Vec2{0, -1};
    double distance = std::max(1.0, std::min(m_bounds.width(), m_bounds.height()) / 8);
    for (int ring = 0; ring < rings; ++ring) {
        for (const double angle : {0, 180, 90, -90, 45, -45, 135, -135})
            if (escape(facing.rotated(angle) * distance))
                return;
        distance *= 1.3;
    }
}

bool Traveller::canEscapeBy(Vec2 step, const std::vector<int>& overlapped)
{
    for (int side = 0; side < sideCount; ++side)
        if (roomAt(side, m_offset + step).value_or(0) < -toleratedOverlap)
            return false;
    const Rect here = m_bounds.moved(m_offset);
    bool isFree = true;
    forEachObstacle(here.united(here.moved(step)), [&](int obstacle, const Response&) {
        if (!isFree)
            return;
        const std::span<const Convex> own = m_scene.pieces(m_index);
        const Vec2 offset = m_offset - m_scene.displacement(obstacle);
        if (std::ranges::find(overlapped, obstacle) != overlapped.end())
            isFree = separation(own, m_scene.pieces(obstacle), offset + step).distance >= 0;
        else
            isFree = !sweep(own, m_scene.pieces(obstacle), offset, step);
    });
    return isFree;
}

} // namespace brickloop
