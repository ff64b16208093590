#include "gamecore/sim/Movement.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Traveller.h"

namespace brickloop {

namespace {

constexpr double touchDistance = 1e-7;
constexpr std::size_t travellersAhead = 8;

const Body& bodyOf(const Tick& tick, int sprite)
{
    return tick.program.types[tick.sprite(sprite).type].body;
}

/// Adds the contact if two sprites touch during the tick, following both their ways.
void addFirstTouch(Scene& scene, int one, int another)
{
    for (const Leg& own : scene.legs(one)) {
        for (const Leg& its : scene.legs(another)) {
            const double start = std::max(own.start, its.start);
            const double end = std::min(own.end, its.end);
            if (start > end)
                continue;
            scene.spendOnPair(one, another);
            const Vec2 offset = own.offsetAt(start) - its.offsetAt(start);
            const Vec2 travel = (own.motion - its.motion) * (end - start);
            if (!scene.mayMeet(one, another, offset, travel))
                continue;
            // Neighbours that merely share a side, as bricks in a wall do, have not collided.
            const Separation gap = separation(scene.pieces(one), scene.pieces(another), offset);
            const std::optional<Impact> impact = gap.distance < -touchDistance
                                                     ? Impact{0, gap.normal}
                                                     : sweep(scene.pieces(one), scene.pieces(another), offset, travel);
            if (!impact)
                continue;
            const double time = start + (end - start) * impact->time;
            scene.addContact(time, one, another, false);
            scene.traceTouch(one, another, own.offsetAt(time), impact->normal);
            return;
        }
    }
}

/// Adds the contact if two sprites overlap where they end the tick.
void addLastOverlap(Scene& scene, int one, int another)
{
    scene.spendOnPair(one, another);
    const Vec2 offset = scene.displacement(one) - scene.displacement(another);
    if (separation(scene.pieces(one), scene.pieces(another), offset).distance < -touchDistance)
        scene.addContact(1, one, another, false);
}

/// Finds the touches that rules listen for and that do not stop either side.
void senseTouches(const Tick& tick, Scene& scene)
{
    // A wall of bricks that listens for shots costs nothing while there is no shot.
    const std::vector<int>& counts = tick.world.counts;
    std::vector<bool> mayTouch(counts.size());
    for (std::size_t type = 0; type < counts.size(); ++type)
        mayTouch[type] = counts[type] > 0 && std::ranges::any_of(tick.program.types[type].body.passes,
                                                                 [&](int other) { return counts[other] > 0; });
    if (std::ranges::find(mayTouch, true) == mayTouch.end())
        return;

    for (int sprite = 0; sprite < tick.world.spriteCount(); ++sprite) {
        if (!mayTouch[tick.sprite(sprite).type] || !scene.collides(sprite))
            continue;
        const Rect start = scene.bounds(sprite);
        Rect area = start;
        for (const Leg& leg : scene.legs(sprite))
            area = area.united(start.moved(leg.offsetAt(leg.end)));
        scene.grid().query(area, [&](const Grid::Entry& entry) {
            tick.spend(2);
            if (const int other = entry.id;
                other != sprite && std::ranges::binary_search(bodyOf(tick, sprite).passes, tick.sprite(other).type))
                (tick.program.stepping == Stepping::Swept ? addFirstTouch : addLastOverlap)(scene, sprite, other);
        });
    }
}

void raiseCollisions(Tick& tick, std::vector<TimedContact>& contacts)
{
    // One collision for each pair in a tick: its first bounce, or else its first touch.
    const auto pairOf = [](const TimedContact& contact) { return std::pair(contact.first, contact.second); };
    std::ranges::sort(contacts, {}, [&](const TimedContact& contact) {
        return std::tuple(pairOf(contact), !contact.isBounce, contact.time);
    });
    contacts.erase(std::ranges::unique(contacts, {}, pairOf).begin(), contacts.end());

    const auto idsOf = [&](const TimedContact& contact) {
        return Contact{tick.sprite(contact.first).id, tick.sprite(contact.second).id};
    };
    const auto before = std::exchange(tick.world.contacts, {});
    for (const TimedContact& contact : contacts)
        tick.world.contacts.push_back(idsOf(contact));

    if (!tick.trace && tick.program.rulesFor(Signal::Kind::Collision).empty())
        return;
    std::ranges::stable_sort(contacts, {}, &TimedContact::time);
    for (const TimedContact& contact : contacts) {
        if (!contact.isBounce && std::ranges::binary_search(before, idsOf(contact)))
            continue;
        tick.raise({Signal::Kind::Collision, contact.first, contact.second});
        if (tick.trace)
            ++tick.trace->collisions;
    }
}

void meetEdges(Tick& tick, int index, const Rect& box)
{
    const Rect level = tick.context().level().bounds();
    const Body& body = bodyOf(tick, index);
    Sprite& sprite = tick.sprite(index);
    const unsigned before = std::exchange(sprite.sidesTouched, 0);
    for (int side = 0; side < sideCount; ++side) {
        const double inside = distanceInside(box, level, side);
        if (inside > touchDistance || body.edges[side] == EdgePolicy::Bounce)
            continue;
        const unsigned bit = 1U << static_cast<unsigned>(side);
        sprite.sidesTouched |= bit;
        if ((before & bit) == 0)
            tick.raise({Signal::Kind::Edge, index, -1, side});

        // What is outside and on its way in is left alone, so that sprites can be spawned beyond an edge.
        const Vec2 normal = inwardNormal(side);
        const double size = std::abs(box.size().dot(normal));
        if (inside > -size || (sprite.position - sprite.previousPosition).dot(normal) >= 0)
            continue;
        if (body.edges[side] == EdgePolicy::Destroy) {
            const CompiledType& type = tick.program.types[sprite.type];
            tick.at(type.behaviours[type.edgeBehaviours[side]].where, [&] { tick.destroy(index); });
        } else if (body.edges[side] == EdgePolicy::Wrap) {
            const double lap = std::abs(level.size().dot(normal)) + size;
            const Vec2 jump = normal * (lap * std::ceil((touchDistance - inside - size) / lap));
            sprite.position += jump;
            sprite.previousPosition += jump;
            // Coming back in across the far side is part of the same crossing.
            sprite.sidesTouched |= 1U << (static_cast<unsigned>(side) ^ 1U);
            return;
        }
    }
}

/// In a world that outgrows the processor's caches, following a sprite is mostly a chain of waits for memory. This asks
/// for each link of the chain a few travellers ahead.
void fetchForComing(const Scene& scene, std::span<const int> coming)
{
    const auto later = [&](std::size_t by) { return coming[std::min(by, coming.size() - 1)]; };
    scene.fetch(later(travellersAhead));
    scene.grid().fetchIndex(scene.roughArea(later(4)));
    scene.grid().fetchCells(scene.roughArea(later(2)));
}

void followTravellers(Tick& tick, Scene& scene)
{
    constexpr std::size_t largeWorld = 30'000;
    const std::vector<int>& travellers = scene.travellers();
    // Looked for only a little ahead, because each traveller may disturb others.
    auto unseen = scene.grid().size() > largeWorld ? travellers.begin() : travellers.end();
    std::vector<int> coming;
    Traveller::Scratch scratch;
    for (const int index : travellers) {
        for (; coming.size() <= travellersAhead && unseen != travellers.end(); ++unseen)
            if (!scene.isUnhindered(*unseen))
                coming.push_back(*unseen);
        if (!coming.empty() && index == coming.front()) {
            fetchForComing(scene, coming);
            coming.erase(coming.begin());
        }
        if (!scene.isUnhindered(index))
            Traveller(tick, scene, scratch, index).travel();
    }
}

} // namespace

void moveSprites(Tick& tick)
{
    Scene scene(tick);
    const int count = tick.world.spriteCount();
    followTravellers(tick, scene);
    senseTouches(tick, scene);
    scene.traceWays();
    raiseCollisions(tick, scene.contacts());

    for (int index = 0; index < count; ++index) {
        scene.fetch(std::min(index + 40, count - 1));
        const bool watchesEdges = bodyOf(tick, index).watchesEdges && tick.sprite(index).alive;
        const bool mayMeetEdges = watchesEdges && !scene.staysClearOfEdges(index);
        const Rect box = mayMeetEdges ? scene.bounds(index).moved(scene.displacement(index)) : Rect();
        Sprite& sprite = tick.sprite(index);
        const Vec2 place = sprite.position + scene.displacement(index);
        sprite.position = {std::clamp(place.x, -limits::magnitude, limits::magnitude),
                           std::clamp(place.y, -limits::magnitude, limits::magnitude)};
        sprite.shift = {};
        if (mayMeetEdges)
            meetEdges(tick, index, box);
        else if (watchesEdges)
            sprite.sidesTouched = 0;
    }
}

} // namespace brickloop
