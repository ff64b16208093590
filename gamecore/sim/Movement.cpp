#include "gamecore/sim/Movement.h"

#include "gamecore/sim/grid/GridMovers.h"
#include "gamecore/sim/motion/Characters.h"
#include "gamecore/sim/motion/Edges.h"
#include "gamecore/sim/motion/FreeMovers.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/motion/Sensors.h"
#include "gamecore/sim/motion/TileContacts.h"

namespace brickloop {

namespace {

void traceTrajectories(const Tick& tick, const Scene& scene)
{
    tick.trace->gridArea = scene.broadPhase().grid().area();
    tick.trace->gridCellSize = scene.broadPhase().grid().cellSize();
    for (int index = 0; index < tick.world.spriteCount(); ++index) {
        const Sprite& sprite = tick.sprite(index);
        for (const Segment& segment : scene.trajectory(index))
            if (segment.motion != Vec2() && segment.end > segment.start)
                tick.trace->stretches.push_back(
                    {sprite.id, sprite.position + segment.offset, sprite.position + segment.offsetAt(segment.end)});
    }
}

void applyDisplacements(Tick& tick, Scene& scene)
{
    // Attached sprites were moved only to find their contacts. Their behaviour places them in the next phase.
    for (const AttachmentLink& link : scene.links()) {
        scene.setDisplacement(link.sprite, {});
        tick.sprite(link.sprite).position = link.home;
    }
    for (int index = 0, count = tick.world.spriteCount(); index < count; ++index) {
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

} // namespace

void moveSprites(Tick& tick)
{
    TileContacts tileContacts(tick);
    tileContacts.pushOutOfTiles();
    GridMovers gridMovers(tick);
    Scene scene(tick, linkAttachments(tick));
    ContactList contacts(tick, scene, tileContacts);
    // Each way of moving gives its sprites their trajectories in the scene, and adds their contacts to the list.
    gridMovers.addTo(scene, contacts);
    moveFreeSprites(tick, scene, contacts, scene.movers()[0]);
    moveCharacters(tick, scene, contacts);
    moveFreeSprites(tick, scene, contacts, scene.movers()[1]);
    senseTouches(tick, scene, contacts);
    tileContacts.sense(scene);
    if (tick.trace)
        traceTrajectories(tick, scene);
    contacts.publish();
    tileContacts.publish();
    applyDisplacements(tick, scene);
    gridMovers.land();
    tick.world.formerTypes.clear();
}

} // namespace brickloop
