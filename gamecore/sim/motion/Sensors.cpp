#include "gamecore/sim/motion/Sensors.h"

#include "gamecore/sim/motion/Detection.h"

namespace brickloop {

namespace {

Vec2 offsetOn(const Trajectory& trajectory, double time)
{
    const Segment* segment = trajectory.begin();
    while (segment->end < time && segment + 1 != trajectory.end())
        ++segment;
    return segment->offsetAt(time);
}

/// Sprites that fill their cells come flush with their neighbours at every step, and have not hit them.
bool onlyGrazesOnGrid(const Tick& tick, Scene& scene, int one, int another, double time)
{
    if (bodyOf(tick, one).motionKind != MotionKind::Grid && bodyOf(tick, another).motionKind != MotionKind::Grid)
        return false;
    return std::ranges::none_of(std::array{time, std::min(time + 0.01, 1.0), (time + 1) / 2, 1.0}, [&](double later) {
        scene.spendOnPair(one, another);
        const Vec2 offset = offsetOn(scene.trajectory(one), later) - offsetOn(scene.trajectory(another), later);
        return separation(scene.pieces(one), scene.pieces(another), offset).distance < -tolerance::overlap;
    });
}

template <class Wanted>
void senseAround(const Tick& tick, Scene& scene, ContactList& contacts, int sprite, const Wanted& isWanted)
{
    if (!scene.collides(sprite))
        return;
    const Detection& detection = detectionFor(tick.program.stepping);
    const Rect start = scene.bounds(sprite);
    Rect area = start;
    for (const Segment& segment : scene.trajectory(sprite))
        area = area.united(start.moved(segment.offsetAt(segment.end)));
    scene.broadPhase().grid().query(scene.broadPhase().searchArea(area), [&](const Grid::Entry& entry) {
        tick.spend(2);
        if (entry.id == sprite || !isWanted(scene.typeOf(entry.id)))
            return;
        if (const std::optional<Detection::Touch> touch = detection.firstTouch(scene, sprite, entry.id);
            touch && !onlyGrazesOnGrid(tick, scene, sprite, entry.id, touch->time)) {
            contacts.add(ContactList::Kind::Touch, touch->time, sprite, entry.id, touch->normal);
            contacts.trace(sprite, entry.id, touch->offset, touch->normal);
        }
    });
}

} // namespace

void senseTouches(const Tick& tick, Scene& scene, ContactList& contacts)
{
    // Nothing stops an attached sprite, so it only touches its obstacles.
    for (const AttachmentLink& link : scene.links())
        if (const Body& body = bodyOf(tick, link.sprite); !body.responses.empty())
            senseAround(tick, scene, contacts, link.sprite,
                        [&](int type) { return responseTo(tick.program, body, type) != nullptr; });

    // A wall of bricks that listens for shots costs nothing while there is no shot.
    const std::vector<int>& counts = tick.world.counts;
    std::vector<bool> mayTouch(counts.size());
    for (std::size_t type = 0; type < counts.size(); ++type)
        mayTouch[type] = counts[type] > 0 && std::ranges::any_of(tick.program.types[type].body.passes,
                                                                 [&](int other) { return counts[other] > 0; });
    if (std::ranges::find(mayTouch, true) == mayTouch.end())
        return;
    for (int sprite = 0; sprite < tick.world.spriteCount(); ++sprite)
        if (mayTouch[scene.typeOf(sprite)])
            senseAround(tick, scene, contacts, sprite,
                        [&](int type) { return std::ranges::binary_search(bodyOf(tick, sprite).passes, type); });
}

} // namespace brickloop
