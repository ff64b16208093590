#include "gamecore/sim/motion/CharacterBody.h"

#include "gamecore/sim/motion/Locomotion.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/TileContacts.h"
#include "gamecore/sim/motion/Tolerances.h"

namespace brickloop {
namespace {

/// A move of less than this is none.
constexpr double leastStep = 1e-7;
/// Enough to get a foot onto a step, and to feel what it stands against.
constexpr double feeler = 0.01;
constexpr int mostTurns = 12;

int wayOf(double distance)
{
    return distance < 0 ? -1 : 1;
}

bool isUpright(const CastHit& hit)
{
    return !hit.isEdge && std::abs(hit.normal.x) > 0.95;
}

/// The travel along a steep surface that covers a height.
Vec2 alongSurface(const CastHit& hit, double height)
{
    return {-height * hit.normal.y / hit.normal.x, height};
}

} // namespace

CharacterBody::CharacterBody(Tick& tick, Scene& scene, ContactList& contacts, int sprite)
    : state(characterState(tick.context(), sprite)),
      sensor(tick, scene, sprite),
      offset(scene.displacement(sprite)),
      m_tick(tick),
      m_scene(scene),
      m_contacts(contacts),
      m_sprite(sprite)
{
}

bool CharacterBody::walk(double distance, bool takesSteps)
{
    // In short strides, so that a fast one follows hills rather than leaping them.
    constexpr double stride = 4;
    constexpr double mostStrides = 32;
    const double count = state.isOnFloor ? std::clamp(std::ceil(std::abs(distance) / stride), 1.0, mostStrides) : 1;
    for (int done = 0; done < count; ++done) {
        const bool isFree = advance(distance / count, takesSteps);
        const double reach = std::abs(distance / count) * 2 * steepestDrop + state.forgiveness + feeler;
        // A one-way platform that is a little higher than the floor was has not stopped it, and must still carry it.
        if (state.isOnFloor && !findFloor(0, reach))
            findFloor(state.forgiveness, 0);
        if (!isFree)
            return false;
    }
    return true;
}

bool CharacterBody::advance(double distance, bool takesSteps)
{
    const int way = wayOf(distance);
    double slope = state.isOnFloor && state.floorSlope * way > 0 ? state.floorSlope : 0;
    int pushed = -1;
    for (int surface = 0; surface < mostTurns; ++surface) {
        if (std::abs(distance) < leastStep)
            return true;
        const Vec2 travel{distance, distance * slope};
        const CastHits hits = sensor.cast(offset, travel);
        if (hits.empty()) {
            offset += travel;
            return true;
        }
        stopAt(hits, travel);
        distance *= 1 - hits.front().fraction;
        const CastHit& steepest =
            *std::ranges::min_element(hits, {}, [&](const CastHit& hit) { return hit.normal.x * way; });
        if (steepest.isFloor() && (slope == 0 || steepest.slope() != slope)) {
            slope = steepest.slope();
            continue;
        }
        // Past the top of a slope, it would go on up into a low ceiling.
        if (steepest.normal.x * way > -feeler && slope != 0) {
            slope = 0;
            continue;
        }
        if (steepest.sprite >= 0 && steepest.sprite == pushed)
            return true;
        if (push && state.isOnFloor && steepest.sprite >= 0 && bodyOf(m_tick, steepest.sprite).isCrate) {
            addContacts(hits);
            state.isPushing = true;
            if (const double moved = push(steepest.sprite, distance); moved != 0 || std::abs(distance) < leastStep) {
                pushed = steepest.sprite;
                distance = moved;
                continue;
            }
        }
        if (takesSteps && stepUp(distance + way * leastStep))
            return true;
        addContacts(hits);
        state.wall = std::ranges::any_of(hits, isUpright) ? way : state.wall;
        break;
    }
    state.blocked = way;
    return false;
}

bool CharacterBody::stepUp(double distance)
{
    if (state.forgiveness <= 0)
        return false;
    const Vec2 start = offset;
    shift({0, -state.forgiveness - feeler});
    shift({wayOf(distance) * std::max(std::abs(distance), feeler), 0});
    const Vec2 down{0, start.y - offset.y};
    if (std::abs(offset.x - start.x) > feeler / 2 && down.y > 0) {
        if (const CastHits hits = sensor.cast(offset, down); std::ranges::any_of(hits, &CastHit::isFloor)) {
            stopAt(hits, down);
            return true;
        }
    }
    offset = start;
    return false;
}

bool CharacterBody::rise(double distance, int way)
{
    constexpr double flatCeiling = 0.8;
    Vec2 travel{0, -distance};
    for (int surface = 0; surface < 3; ++surface) {
        const CastHits hits = sensor.cast(offset, travel);
        if (hits.empty()) {
            offset += travel;
            return true;
        }
        stopAt(hits, travel);
        const double left = travel.y * (1 - hits.front().fraction);
        if (surface == 0 && slipPast(hits, left, way))
            return true;
        addContacts(hits);
        const CastHit& flattest = *std::ranges::max_element(hits, {}, [](const CastHit& hit) { return hit.normal.y; });
        if (flattest.normal.y > flatCeiling || std::abs(flattest.normal.x) < feeler)
            break;
        travel = alongSurface(flattest, left);
    }
    return false;
}

/// Nudges the character round a ceiling's corner that its head has only just caught, but never against `way`.
bool CharacterBody::slipPast(const CastHits& ceiling, double distance, int way)
{
    const Rect box = sensor.boxAt(offset);
    const Rect area = sensor.areaOf(ceiling);
    for (const double aside : {area.right - box.left, area.left - box.right}) {
        if (std::abs(aside) > state.forgiveness || aside * way < 0 || !sensor.cast(offset, {aside, 0}).empty() ||
            !sensor.cast(offset + Vec2{aside, 0}, {0, std::min(distance, -feeler)}).empty())
            continue;
        offset += {aside, distance};
        return true;
    }
    return false;
}

bool CharacterBody::fall(double distance)
{
    Vec2 travel{0, distance};
    for (int surface = 0; surface < mostTurns; ++surface) {
        const CastHits hits = sensor.cast(offset, travel);
        if (hits.empty()) {
            offset += travel;
            break;
        }
        stopAt(hits, travel);
        if (supports(hits, offset)) {
            standOn(hits);
            return false;
        }
        addContacts(hits);
        const double left = travel.y * (1 - hits.front().fraction);
        travel = hits.front().normal.y < 0 ? alongSurface(hits.front(), left) : Vec2{0, left};
    }
    return true;
}

/// Whether the hits can be stood on. A groove between steep slopes counts, or there would be no jumping out of it.
bool CharacterBody::supports(const CastHits& hits, Vec2 at)
{
    return std::ranges::any_of(hits, [&](const CastHit& hit) {
        return hit.isFloor() || (hit.normal.y < 0 && !sensor.cast(at, alongSurface(hit, feeler)).empty());
    });
}

void CharacterBody::shift(Vec2 travel)
{
    if (const CastHits hits = sensor.cast(offset, travel); hits.empty())
        offset += travel;
    else
        stopAt(hits, travel);
}

void CharacterBody::follow(Vec2 carried)
{
    const Vec2 up{0, std::min(carried.y, 0.0)};
    for (const Vec2 part : {up, Vec2{carried.x, 0}, Vec2{0, carried.y} - up})
        if (part != Vec2())
            shift(part);
}

bool CharacterBody::findFloor(double up, double down)
{
    const Vec2 start = offset;
    if (up > 0)
        shift({0, -up});
    const Vec2 travel{0, start.y - offset.y + down + feeler};
    const CastHits hits = sensor.cast(offset, travel);
    if (hits.empty() || !supports(hits, offset + travel * hits.front().fraction - Vec2{0, tolerance::skin})) {
        offset = start;
        return state.isOnFloor = false;
    }
    // One that stands still keeps its place to the last bit.
    if (hits.front().fraction * travel.y > 2 * tolerance::skin)
        stopAt(hits, travel);
    standOn(hits);
    return true;
}

/// Of several supports, the one under its middle carries it.
void CharacterBody::standOn(const CastHits& hits)
{
    addContacts(hits);
    const double middle = sensor.boxAt(offset).center().x;
    const CastHit* best = &hits.front();
    if (hits.size() > 1 && std::ranges::any_of(hits, [](const CastHit& hit) { return hit.sprite >= 0; }))
        best = &*std::ranges::min_element(hits, {}, [&](const CastHit& hit) {
            const Rect area = sensor.areaOf({hit});
            return std::max({0.0, area.left - middle, middle - area.right});
        });
    state.isOnFloor = true;
    state.isFloorOneWay = std::ranges::all_of(hits, &CastHit::isOneWay);
    state.floorSlope = best->isFloor() ? best->slope() : 0;
    state.carrier = m_tick.world.idOf(best->sprite);
}

void CharacterBody::slide(double distance)
{
    const CastHits floor = sensor.cast(offset, {0, feeler});
    if (floor.empty())
        return;
    const Rect box = sensor.boxAt(offset);
    const Rect area = sensor.areaOf(floor);
    const double toEnd = distance > 0 ? area.right - box.left : area.left - box.right;
    const double first = std::abs(toEnd) < std::abs(distance) ? toEnd : distance;
    if (walk(first, true) && state.isOnFloor && first != distance)
        walk(distance - first, true);
}

bool CharacterBody::feelsWall(int way)
{
    return std::ranges::any_of(sensor.cast(offset, {way * feeler, 0}), isUpright);
}

bool CharacterBody::isJustBelowPlatform(Vec2 at, double stride)
{
    const Vec2 down{0, state.forgiveness + std::abs(stride) * steepestDrop};
    return down.y > 0 && std::ranges::any_of(sensor.cast(at - down, down), &CastHit::isOneWay);
}

/// Moves up to the first hit and leaves a gap. On a floor the gap is straight up, so that standing on a slope never
/// moves the character sideways.
void CharacterBody::stopAt(const CastHits& hits, Vec2 travel)
{
    const CastHit& first = hits.front();
    offset += travel * first.fraction;
    if (!first.isEdge)
        offset += (first.isFloor() ? Vec2{0, -1} : first.normal) * tolerance::skin;
}

void CharacterBody::addContacts(const CastHits& hits)
{
    constexpr double midTick = 0.5;
    for (const CastHit& hit : hits) {
        if (hit.tile)
            m_contacts.withTiles.add(false, midTick, m_sprite, *hit.tile, hit.normal);
        else if (hit.sprite >= 0)
            m_contacts.add(ContactList::Kind::Touch, midTick, m_sprite, hit.sprite, hit.normal);
        if (Trace::Touch* touch = m_contacts.trace(m_sprite, hit.sprite, offset, hit.normal)) {
            const Behaviour* source = hit.response ? hit.response->source : nullptr;
            touch->result = Trace::Touch::Result::Stopped;
            touch->cause = locationOf(m_tick, m_sprite, source ? source : bodyOf(m_tick, m_sprite).locomotion);
            touch->isWithTile = hit.tile.has_value();
            (hit.isFloor() || hit.normal.x == 0 ? touch->after.y : touch->after.x) = 0;
        }
    }
}

void CharacterBody::finish()
{
    m_scene.setDisplacement(m_sprite, offset);
    setCharacterState(m_tick, m_sprite, state);
}

} // namespace brickloop
