#include "gamecore/sim/motion/Characters.h"

#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/motion/CharacterBody.h"
#include "gamecore/sim/motion/Locomotion.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Tolerances.h"

namespace brickloop {
namespace {

/// The cap on a row of pushed crates, and on the height of a stack that rides on one.
constexpr int mostCrates = 16;

class CharacterSolver {
public:
    CharacterSolver(Tick& tick, Scene& scene, ContactList& contacts)
        : m_tick(tick), m_scene(scene), m_contacts(contacts)
    {
    }

    void solve(int sprite)
    {
        CharacterBody body(m_tick, m_scene, m_contacts, sprite);
        CharacterState& state = body.state;
        const CharacterState before = state;
        ride(body, sprite);
        giveWay(body, sprite);

        Sprite& own = m_tick.sprite(sprite);
        Vec2 velocity = own.velocity();
        const Vec2 travel = velocity * m_tick.seconds + own.shift;
        state.blocked = 0;
        state.isPushing = false;
        if (state.canPush)
            body.push = [this](int crate, double distance) { return shove(crate, distance, 0); };
        // Levels are laid out by eye, so one that starts a little above or inside a platform was meant to stand on it.
        if (!state.hasMoved && travel.y >= 0 && body.findFloor(body.sensor.boxAt({}).height() / 2, state.forgiveness))
            velocity.y = 0;
        if (state.isClimbing)
            climb(body, travel, velocity);
        else
            runOrFly(body, travel, velocity);
        if (velocity != own.velocity())
            own.setVelocity(velocity);

        senseSurroundings(body);
        state.hasFooting = state.isOnFloor || state.isClimbing;
        state.isFalling = !state.hasFooting && velocity.y > 0;
        state.airTime += before.isOnFloor || before.isClimbing || !before.hasMoved ? 0 : m_tick.seconds;
        state.hasMoved = true;
        body.finish();
        report(sprite, before, state);
    }

private:
    /// Moves the character with its carrier. Other moving sprites are left to giveWay(), which uses their relative
    /// motion.
    void ride(CharacterBody& body, int sprite)
    {
        CharacterState& state = body.state;
        const int carrier = state.carrier == 0 ? -1 : m_tick.world.indexOf(std::exchange(state.carrier, 0));
        if (carrier < 0)
            return;
        const Vec2 carried = m_scene.displacement(carrier);
        state.drift = carried.x / m_tick.seconds;
        // A sinking platform moves first in each tick. A character that drops through needs a head start and the same
        // speed, or is caught again.
        if (Sprite& own = m_tick.sprite(sprite); state.isDropping && carried.y > 0) {
            own.shift.y += carried.y;
            own.setVelocity(own.velocity() + Vec2{0, carried.y / m_tick.seconds});
        }
        if (carried == Vec2() || (!state.isOnFloor && !state.isClimbing))
            return;
        body.sensor.passesMovingSprites = true;
        body.follow(carried);
        body.sensor.passesMovingSprites = false;
    }

    void giveWay(CharacterBody& body, int sprite)
    {
        CharacterSensor& sensor = body.sensor;
        std::vector<CharacterSensor::Crusher> pushers;
        for (const ContactList::Crush& crush : m_contacts.crushesOf(sprite))
            pushers.push_back({crush.crusher, crush.normal});
        std::vector<Obstacle> moving;
        sensor.obstacles.forEachAlong({}, body.offset, [&](const Obstacle& obstacle) {
            if (obstacle.end() != Vec2() &&
                std::ranges::count(pushers, obstacle.sprite, &CharacterSensor::Crusher::sprite) == 0)
                moving.push_back(obstacle);
        });
        for (const Obstacle& obstacle : moving) {
            const Vec2 closing = body.offset - obstacle.end();
            const std::optional<Impact> impact = sensor.obstacles.sweepAgainst(obstacle, obstacle.end(), closing);
            if (!impact)
                continue;
            const Vec2 normal = impact->normal;
            const double depth = -closing.dot(normal) * (1 - impact->time) + tolerance::skin;
            m_contacts.add(ContactList::Kind::Touch, impact->time, sprite, obstacle.sprite, normal);
            pushers.push_back({obstacle.sprite, normal});
            sensor.passedSprite = obstacle.sprite;
            if (std::abs(normal.y) >= std::abs(normal.x) || obstacle.response->isOneWay)
                body.shift({0, depth / normal.y});
            else
                body.walk(depth / normal.x, true);
            sensor.passedSprite = -1;
        }
        leaveOverlaps(body, sprite, pushers);
    }

    void leaveOverlaps(CharacterBody& body, int sprite, std::span<const CharacterSensor::Crusher> pushers)
    {
        Obstacles& obstacles = body.sensor.obstacles;
        std::vector<Overlap> overlaps = obstacles.overlapsAt(body.offset);
        std::erase_if(overlaps, [&](const Overlap& each) { return body.sensor.carries(each.obstacle); });
        if (overlaps.empty())
            return;
        bool isPinched = false;
        std::vector<CharacterSensor::Crusher> crushers;
        for (const Overlap& overlap : overlaps) {
            const auto pusher = std::ranges::find(pushers, overlap.obstacle, &CharacterSensor::Crusher::sprite);
            isPinched = isPinched || pusher != pushers.end();
            crushers.push_back({overlap.obstacle, pusher == pushers.end() ? overlap.normal : pusher->normal});
        }
        std::optional<Vec2> exit;
        if (isPinched) {
            exit = slipAside(body, crushers.front(), overlaps);
        } else {
            exit = obstacles.findExit(body.offset, overlaps);
            exit = exit ? exit : obstacles.findRoom(body.offset, overlaps, limits::magnitude);
        }
        if (exit) {
            body.offset += *exit;
            return;
        }
        m_contacts.reportCrush(sprite, crushers.front().sprite, crushers.front().normal);
        for (const auto& [crusher, normal] : crushers) {
            m_contacts.add(ContactList::Kind::Crush, 1, sprite, crusher, normal);
            if (Trace::Touch* touch = m_contacts.trace(sprite, crusher, body.offset, normal)) {
                touch->result = Trace::Touch::Result::Crushed;
                touch->cause = locationOf(m_tick, sprite, bodyOf(m_tick, sprite).locomotion);
            }
        }
        body.sensor.crushers = std::move(crushers);
    }

    /// A short step out from under a crusher's corner, or up onto its top.
    static std::optional<Vec2> slipAside(CharacterBody& body, CharacterSensor::Crusher crusher,
                                         std::vector<Overlap> exits)
    {
        const Rect box = body.sensor.boxAt(body.offset);
        const Rect area = body.sensor.areaOf({{.sprite = crusher.sprite}});
        exits.insert(exits.end(), {{crusher.sprite, nullptr, {1, 0}, area.right - box.left},
                                   {crusher.sprite, nullptr, {-1, 0}, box.right - area.left},
                                   {crusher.sprite, nullptr, {0, -1}, box.bottom - area.top}});
        return body.sensor.obstacles.findExit(body.offset, exits, [&](Vec2 step) {
            return step.length() <= body.state.forgiveness + tolerance::overlap &&
                   step.dot(crusher.normal) > -tolerance::overlap;
        });
    }

    void runOrFly(CharacterBody& body, Vec2 travel, Vec2& velocity) const
    {
        CharacterState& state = body.state;
        state.isOnFloor = state.isOnFloor && travel.y >= 0;
        const bool wasOnFloor = state.isOnFloor;
        const double drift = std::exchange(state.drift, wasOnFloor ? state.drift : 0);
        const double sideways = travel.x + (wasOnFloor ? 0 : drift * m_tick.seconds);
        body.sensor.passesOneWays = state.isDropping;
        const Vec2 start = body.offset;
        if (body.walk(sideways, travel.y >= 0))
            state.drift = drift;
        else if (velocity.x * sideways > 0)
            velocity.x = 0;
        const int way = (sideways > 0 ? 1 : 0) - (sideways < 0 ? 1 : 0);
        // At the top of a jump or from the side, but not when it was in the platform already, as in dropping through.
        const bool catchesPlatform =
            !wasOnFloor && velocity.y >= 0 && !state.isDropping && body.isJustBelowPlatform(body.offset) &&
            (!state.isFalling || !body.isJustBelowPlatform(start, sideways)) && body.findFloor(state.forgiveness, 0);
        if (!wasOnFloor && !catchesPlatform && !(travel.y < 0 ? body.rise(-travel.y, way) : body.fall(travel.y)))
            velocity.y = 0;
        if (state.isOnFloor)
            velocity.y = state.drift = 0;
        else
            state.carrier = 0;
    }

    static void climb(CharacterBody& body, Vec2 travel, Vec2& velocity)
    {
        CharacterState& state = body.state;
        state.drift = 0;
        // A platform that the ladder ends on must stop it.
        const Rect box = body.sensor.boxAt(body.offset);
        const double depth = box.bottom + std::max(travel.y, 0.0) + tolerance::overlap;
        body.sensor.passesOneWays =
            std::ranges::any_of(body.sensor.laddersIn({box.left, box.bottom, box.right, depth}),
                                [&](const Ladder& ladder) { return ladder.area.bottom > depth; });
        body.walk(travel.x, false);
        if (travel.y < 0)
            body.rise(-travel.y, 0);
        else if (travel.y > 0 && !body.fall(travel.y))
            state.isClimbing = false;
        body.sensor.passesOneWays = false;
        findLadder(body);
        if (state.isClimbing && state.isAtLadder)
            return;
        state.isClimbing = false;
        velocity.y = 0;
        if (!state.isOnFloor)
            body.findFloor(0, std::abs(travel.y));
    }

    /// A ladder counts when it overlaps the middle half of the character's width.
    static void findLadder(CharacterBody& body)
    {
        CharacterState& state = body.state;
        const Rect box = body.sensor.boxAt(body.offset);
        const double middle = box.center().x;
        const Rect reach{middle - box.width() / 4, box.top + 1, middle + box.width() / 4, box.bottom + 1};
        state.isAtLadder = state.hasLadderBelow = false;
        std::optional<double> nearest;
        for (const auto& [area, sprite] : body.sensor.laddersIn(reach)) {
            state.isAtLadder = state.isAtLadder || area.top < box.bottom - tolerance::overlap;
            state.hasLadderBelow = state.hasLadderBelow || area.bottom > reach.bottom - tolerance::overlap;
            // A net is climbed anywhere, and a ladder along its middle.
            const double play = area.width() > 3 * box.width() ? (area.width() - box.width()) / 2 : 0;
            const double way = std::clamp(middle, area.center().x - play, area.center().x + play) - middle;
            if (!nearest || std::abs(way) < std::abs(*nearest))
                nearest = way;
            if (state.isClimbing && sprite >= 0)
                state.carrier = body.idOf(sprite);
        }
        state.toLadder = nearest.value_or(0);
    }

    static void senseSurroundings(CharacterBody& body)
    {
        CharacterState& state = body.state;
        if (state.wall != 0 && !body.feelsWall(state.wall))
            state.wall = 0;
        if (!state.isClimbing)
            findLadder(body);
        state.isAtLedge = state.watchesLedges && state.isOnFloor && state.steeredX != 0 &&
                          !body.sensor.hasGroundAhead(body.offset, state.steeredX, state.floorSlope, state.forgiveness);
    }

    /// Pushes a crate and those in front of it. Returns how far it went.
    double shove(int sprite, double distance, int depth)
    {
        if (depth >= mostCrates || m_scene.isAttached(sprite))
            return 0;
        CharacterBody body(m_tick, m_scene, m_contacts, sprite);
        if (!body.state.isOnFloor)
            return 0;
        const Vec2 start = body.offset;
        body.push = [&](int next, double rest) { return shove(next, rest, depth + 1); };
        body.slide(distance);
        body.state.isPushing = false;
        body.finish();
        const Vec2 moved = body.offset - start;
        if (std::abs(moved.x) < 10 * tolerance::skin)
            return 0;
        moveRiders(sprite, moved, 0);
        return moved.x;
    }

    /// Moves the riders that are solved already. The others follow their carrier in their own turn.
    void moveRiders(int carrier, Vec2 moved, int depth)
    {
        m_tick.spend(10 * std::ssize(m_scene.characters()));
        for (const int rider : m_scene.characters()) {
            if (depth >= mostCrates || m_scene.progress(rider) != Scene::Progress::Done ||
                characterState(m_tick.context(), rider).carrier != m_tick.sprite(carrier).id)
                continue;
            CharacterBody body(m_tick, m_scene, m_contacts, rider);
            const Vec2 start = body.offset;
            body.sensor.passedSprite = carrier;
            body.follow(moved);
            body.finish();
            moveRiders(rider, body.offset - start, depth + 1);
        }
    }

    void report(int sprite, const CharacterState& before, const CharacterState& now)
    {
        const auto raiseIf = [&](bool happens, MotionEvent event) {
            if (happens)
                m_tick.raiseMotion(event, sprite);
        };
        raiseIf(now.isOnFloor && !before.isOnFloor && now.airTime > 0, MotionEvent::Landed);
        raiseIf(now.isFalling && !before.isFalling, MotionEvent::Fell);
        raiseIf(now.blocked != 0 && now.blocked != before.blocked, MotionEvent::MetWall);
    }

    Tick& m_tick;
    Scene& m_scene;
    ContactList& m_contacts;
};

} // namespace

void moveCharacters(Tick& tick, Scene& scene, ContactList& contacts)
{
    // Each stands where it began until it has its turn, so that none is ever moved into another.
    std::vector<int> order = scene.characters();
    for (const int sprite : order) {
        scene.setDisplacement(sprite, {});
        scene.setProgress(sprite, Scene::Progress::Waiting);
    }
    // Crates go first, since they stop the others and are not stopped by them.
    std::ranges::stable_sort(
        order, {}, [&](int sprite) { return std::pair(!bodyOf(tick, sprite).isCrate, -scene.bounds(sprite).bottom); });
    CharacterSolver solver(tick, scene, contacts);
    std::vector<int> stack;
    for (int sprite : order) {
        // What it stands on goes before it.
        while (sprite >= 0 && bodyOf(tick, sprite).motionKind == MotionKind::Character &&
               scene.progress(sprite) == Scene::Progress::Waiting) {
            scene.setProgress(sprite, Scene::Progress::Queued);
            stack.push_back(sprite);
            sprite = tick.world.indexOf(characterState(tick.context(), sprite).carrier);
        }
        for (; !stack.empty(); stack.pop_back()) {
            solver.solve(stack.back());
            scene.setProgress(stack.back(), Scene::Progress::Done);
        }
    }
}

bool isStomp(const Tick& tick, Scene& scene, int sprite, int other)
{
    const Body& body = bodyOf(tick, sprite);
    if (std::ranges::none_of(body.stomps, [&](int each) { return tick.program.selects(each, scene.typeOf(other)); }))
        return false;
    // Walking down a slope into something is no stomp.
    const bool isAirborne =
        body.motionKind != MotionKind::Character || characterState(tick.context(), sprite).airTime > 0;
    return isAirborne && scene.bounds(sprite).bottom <= scene.bounds(other).center().y;
}

} // namespace brickloop
