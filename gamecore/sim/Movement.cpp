#include "gamecore/sim/Movement.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Traveller.h"

namespace brickloop {

namespace {

constexpr double touchDistance = 1e-7;

const Body& bodyOf(const Tick& tick, int sprite)
{
    return tick.program.types[tick.sprite(sprite).type].body;
}

bool canBeStopped(const Body& body)
{
    return !body.responses.empty() || std::ranges::any_of(body.edges, [](EdgePolicy edge) {
        return edge == EdgePolicy::Stop || edge == EdgePolicy::Bounce;
    });
}

/// When two sprites first touch during the tick, following both their ways.
std::optional<double> firstTouch(Scene& scene, int one, int another)
{
    for (const Leg& own : scene.legs(one)) {
        for (const Leg& its : scene.legs(another)) {
            const double start = std::max(own.start, its.start);
            const double end = std::min(own.end, its.end);
            if (start > end)
                continue;
            const Vec2 offset = own.offsetAt(start) - its.offsetAt(start);
            // Neighbours that merely share a side, as bricks in a wall do, have not collided.
            if (separation(scene.pieces(one), scene.pieces(another), offset).distance < -touchDistance)
                return start;
            if (const auto impact =
                    sweep(scene.pieces(one), scene.pieces(another), offset, (own.motion - its.motion) * (end - start)))
                return start + (end - start) * impact->time;
        }
    }
    return std::nullopt;
}

/// Finds the touches that a sprite's rules listen for and that do not stop either side.
void senseTouches(const Tick& tick, Scene& scene, int sprite)
{
    const Program& program = tick.program;
    const int ownType = tick.sprite(sprite).type;
    const auto stops = [&](int mover, int obstacle) {
        return std::ranges::any_of(program.types[mover].body.responses, [&](const Response& response) {
            return program.selects(response.obstacles, obstacle);
        });
    };
    const Rect start = scene.bounds(sprite);
    Rect area = start;
    for (const Leg& leg : scene.legs(sprite))
        area = area.united(start.moved(leg.offsetAt(leg.end)));
    scene.grid().query(area, [&](int other) {
        const int type = tick.sprite(other).type;
        const bool listens = std::ranges::any_of(bodyOf(tick, sprite).senses,
                                                 [&](int selection) { return program.selects(selection, type); });
        if (other == sprite || !listens || stops(ownType, type) || stops(type, ownType))
            return;
        if (const std::optional<double> time = firstTouch(scene, sprite, other))
            scene.addContact(*time, sprite, other, false);
    });
}

void raiseCollisions(Tick& tick, std::vector<Contact>& contacts)
{
    // One collision for each pair in a tick: its first bounce, or else its first touch.
    const auto pairOf = [](const Contact& contact) { return std::pair(contact.first, contact.second); };
    std::ranges::sort(contacts, {}, [&](const Contact& contact) {
        return std::tuple(pairOf(contact), !contact.isBounce, contact.time);
    });
    contacts.erase(std::ranges::unique(contacts, {}, pairOf).begin(), contacts.end());

    const auto idsOf = [&](const Contact& contact) {
        return std::pair(tick.sprite(contact.first).id, tick.sprite(contact.second).id);
    };
    const auto before = std::exchange(tick.world.touching, {});
    for (const Contact& contact : contacts)
        tick.world.touching.push_back(idsOf(contact));

    std::ranges::stable_sort(contacts, {}, &Contact::time);
    for (const Contact& contact : contacts)
        if (contact.isBounce || !std::ranges::binary_search(before, idsOf(contact)))
            tick.raise({Signal::Kind::Collision, contact.first, contact.second});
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
            tick.destroy(index);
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

} // namespace

void moveSprites(Tick& tick)
{
    Scene scene(tick);
    const int count = tick.world.spriteCount();
    // Obstacles go first, so that a ball meets the paddle on the way that the paddle really took.
    for (const bool obstacles : {true, false})
        for (int index = 0; index < count; ++index)
            if (const Body& body = bodyOf(tick, index);
                body.isObstacle == obstacles && canBeStopped(body) && tick.sprite(index).alive)
                Traveller(tick, scene, index).travel();
    for (int index = 0; index < count; ++index)
        if (!bodyOf(tick, index).senses.empty() && scene.collides(index))
            senseTouches(tick, scene, index);
    raiseCollisions(tick, scene.contacts());

    for (int index = 0; index < count; ++index) {
        const bool watchesEdges = bodyOf(tick, index).watchesEdges && tick.sprite(index).alive;
        const Rect box = watchesEdges ? scene.bounds(index).moved(scene.displacement(index)) : Rect();
        Sprite& sprite = tick.sprite(index);
        const Vec2 place = sprite.position + scene.displacement(index);
        sprite.position = {std::clamp(place.x, -limits::magnitude, limits::magnitude),
                           std::clamp(place.y, -limits::magnitude, limits::magnitude)};
        sprite.shift = {};
        if (watchesEdges)
            meetEdges(tick, index, box);
    }
}

} // namespace brickloop
