#include "gamecore/sim/Waypoints.h"

#include "gamecore/sim/CameraFollower.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/Targets.h"
#include "gamecore/sim/TileEdits.h"

namespace brickloop {
namespace {

/// On a grid, a contact begins with the step towards the waypoint, and neighbours lie flush. So there the centre of one
/// must be inside the other.
bool isAtWaypoint(const Context& context, const Sprite& traveller)
{
    const Sprite& waypoint = context.world.sprites[context.self];
    if (context.program.bodyOf(traveller).motionKind == MotionKind::Grid)
        return context.boundsOf(waypoint).contains(traveller.position) ||
               context.boundsOf(traveller).contains(waypoint.position);
    // With a margin, so that wavering on the threshold is not leaving.
    constexpr double margin = 2;
    return context.boundsOf(traveller).meets(context.boundsOf(waypoint).grown(margin));
}

/// A door anywhere in the game.
struct DoorSite {
    int level = 0;
    Rect area;
    /// A sprite in the level in play, and the number of a placement in another.
    int index = 0;
    int type = 0;
    Datum pair;

    bool goesWith(const DoorSite& other) const { return pair == other.pair && (pair != Datum() || type == other.type); }
};

Datum placedValue(const Program& program, const Placement& placement, const KeptSprite* kept, int variable)
{
    if (variable < 0)
        return {};
    if (kept)
        return kept->variables.contains(variable) ? kept->variables.at(variable) : Datum();
    if (const auto own = placement.variables.find(program.spriteVariables[variable].name);
        own != placement.variables.end())
        return own->second.start;
    const CompiledType& type = program.types[program.typeIndexes.at(placement.type)];
    return type.slotOf[variable] < 0 ? Datum() : type.startingSlots[type.slotOf[variable]];
}

/// The doors of all levels as they are now, level by level and from left to right.
std::vector<DoorSite> allDoors(const Tick& tick)
{
    const Program& program = tick.program;
    const Context context = tick.context();
    std::vector<const Doorway*> doorways;
    for (const CompiledType& type : program.types) {
        tick.spend(4 * std::ssize(type.behaviours));
        doorways.push_back(behaviourOf<Doorway>(type));
    }

    std::vector<DoorSite> doors;
    tick.spend(tick.world.spriteCount());
    for (int index = 0; index < tick.world.spriteCount(); ++index) {
        const Sprite& sprite = tick.sprite(index);
        if (!doorways[sprite.type] || !context.collides(sprite))
            continue;
        const int variable = doorways[sprite.type]->pairVariable();
        doors.push_back({tick.world.level, context.boundsOf(sprite), index, sprite.type,
                         variable < 0 ? Datum() : readSpriteValue(context, index, property::count + variable)});
    }
    for (int number = 0; number < std::ssize(program.game.levels); ++number) {
        if (number == tick.world.level)
            continue;
        const Level& level = *program.game.levels[number];
        const KeptLevel* memory = keptLevel(tick.world, number);
        forEachPlacedSprite(level, [&](const Placement& placement, int layer, int index) {
            tick.spend(6);
            const KeptSprite* kept = keptSprite(memory, index);
            const int type = placedType(program, placement, kept);
            if (type >= 0 && doorways[type] && level.layers[layer].kind == Layer::Kind::Sprites)
                doors.push_back({number, placement.transform().mapBounds(program.types[type].bounds), index, type,
                                 placedValue(program, placement, kept, doorways[type]->pairVariable())});
        });
    }
    tick.spend(50 * std::ssize(doors));
    std::ranges::stable_sort(doors, {}, [](const DoorSite& door) {
        return std::tuple(door.level, door.area.center().x, door.area.center().y);
    });
    return doors;
}

/// Of doors that go together, the first matches the second, the third the fourth, and so on. Null for an odd one.
const DoorSite* matchOf(const Tick& tick, const std::vector<DoorSite>& doors, const DoorSite& door)
{
    const DoorSite* unmatched = nullptr;
    for (const DoorSite& each : doors) {
        tick.spend(2 + each.pair.bytes() / 16);
        if (!each.goesWith(door))
            continue;
        if (unmatched && (unmatched == &door || &each == &door))
            return unmatched == &door ? &each : unmatched;
        unmatched = unmatched ? nullptr : &each;
    }
    return nullptr;
}

/// A platformer stands on the bottom of the area, and anything else in its middle.
void standIn(Tick& tick, int traveller, const Rect& area)
{
    Sprite& sprite = tick.sprite(traveller);
    const Rect own = tick.context().boundsOf(sprite).moved(-sprite.position);
    const bool walks = tick.typeOf(traveller).body.motionKind == MotionKind::Character;
    const Vec2 place = walks ? Vec2{area.center().x - own.center().x, area.bottom - own.bottom} : area.center();
    // As if it came from above, so that tiles in the way push it up.
    tick.world.teleports.erase(sprite.id);
    sprite.position = place - Vec2{0, own.height()};
    noteTeleport(tick, traveller);
    sprite.jumpTo(place);
}

void admitAt(Tick& tick, int waypoint, int traveller)
{
    for (const Located<Behaviour>& behaviour : tick.typeOf(waypoint).behaviours)
        if (const auto* found = dynamic_cast<const Waypoint*>(behaviour.block.get()))
            found->admit(tick, waypoint, traveller);
}

void cutCameraTo(Tick& tick, int traveller)
{
    if (const auto* follower = behaviourOf<CameraFollower>(tick.typeOf(traveller)))
        follower->cut(tick, tick.context(traveller));
}

/// A sprite of the entrance's type, or else any of its travellers, or -1.
int findTraveller(const Tick& tick, const Entrance& entrance)
{
    const Context context = tick.context();
    int found = -1;
    for (const int index : searchSprites(context, Target::Who::Every, entrance.travellers, nullptr)) {
        if (!context.collides(tick.sprite(index)))
            continue;
        if (tick.sprite(index).type == entrance.type)
            return index;
        found = found < 0 ? index : found;
    }
    return found;
}

/// The first placement of a type in the selection, in any other level. Null when there is none.
const Placement* placedElsewhere(const Tick& tick, int selection)
{
    const Placement* found = nullptr;
    for (int level = 0; !found && level < std::ssize(tick.program.game.levels); ++level)
        if (level != tick.world.level)
            forEachPlacedSprite(*tick.program.game.levels[level], [&](const Placement& placement, int, int) {
                tick.spend(6);
                if (!found && tick.program.selects(selection, tick.program.typeIndexes.at(placement.type)))
                    found = &placement;
            });
    return found;
}

void createAtEntrance(Tick& tick, const Entrance& entrance)
{
    const int type = entrance.carried.type >= 0 ? entrance.carried.type : entrance.type;
    const int traveller = tick.create(type, tick.layerNear(tick.world.indexOf(entrance.sprite)), {});
    // The size that it was placed with, and not one that a squash or a stretch gave it as it left.
    if (const Placement* placed = placedElsewhere(tick, entrance.travellers))
        tick.sprite(traveller).scale = {std::abs(placed->scaleX), std::abs(placed->scaleY)};
    putAtEntrance(tick, traveller, entrance);
    tick.start(traveller);
}

/// A level that is meant to be entered by a door may have no traveller placed. When it is started directly, this
/// creates one at its first door to another level.
void supplyAtFirstDoor(Tick& tick)
{
    const auto lackedBy = [&](int type) {
        const auto* doorway = tick.world.counts[type] > 0 ? behaviourOf<Doorway>(tick.program.types[type]) : nullptr;
        return doorway && tick.context().countOf(doorway->travellers()) == 0 ? doorway->travellers() : -1;
    };
    bool isAnyLacking = false;
    for (int type = 0; type < std::ssize(tick.program.types); ++type)
        isAnyLacking = isAnyLacking || lackedBy(type) >= 0;
    if (!isAnyLacking)
        return;
    const std::vector<DoorSite> doors = allDoors(tick);
    for (const DoorSite& door : doors) {
        const int travellers = door.level == tick.world.level ? lackedBy(door.type) : -1;
        const DoorSite* match = travellers < 0 ? nullptr : matchOf(tick, doors, door);
        if (const Placement* placed = match && match->level != door.level ? placedElsewhere(tick, travellers) : nullptr)
            createAtEntrance(tick, {.sprite = tick.sprite(door.index).id,
                                    .travellers = travellers,
                                    .type = tick.program.typeIndexes.at(placed->type)});
    }
}

} // namespace

void Waypoint::prepare(Body& body)
{
    m_visitorsSlot = body.stateSlots++;
    if (travellers() >= 0)
        body.senses.push_back(travellers());
}

void Waypoint::start(Tick& tick, const Context& context) const
{
    if (tick.typeOf(context.self).pieces.empty())
        throw Fault(localized("Nothing can touch it, because its type has no shape."));
}

std::vector<int> Waypoint::findTravellers(Tick& tick, const Context& context, bool takesVisitors) const
{
    const World& world = tick.world;
    const Sprite& self = tick.sprite(context.self);
    Datum& visitors = tick.stateSlot(context.self, m_visitorsSlot);
    std::vector<int> found;
    tick.spend(std::ssize(world.contacts) / 2);
    for (const Contact& contact : world.contacts) {
        if (contact.first != self.id && contact.second != self.id)
            continue;
        tick.spend(10 + std::ssize(visitors.items()));
        const SpriteId id = contact.first == self.id ? contact.second : contact.first;
        const int index = world.indexOf(id);
        if (index < 0 || !tick.sprite(index).alive || !tick.program.selects(travellers(), tick.sprite(index).type))
            continue;
        const bool isOnGrid = tick.typeOf(index).body.motionKind == MotionKind::Grid;
        if ((!isOnGrid || isAtWaypoint(context, tick.sprite(index))) &&
            (takesVisitors || std::ranges::count(visitors.items(), id, &Datum::number) == 0))
            found.push_back(index);
    }

    for (std::size_t place = visitors.items().size(); place-- > 0;) {
        tick.spend(20);
        const int index = world.indexOf(static_cast<SpriteId>(visitors.items()[place].number()));
        if (index < 0 || !isAtWaypoint(context, tick.sprite(index)))
            visitors.splice(place, 1);
    }
    return found;
}

void Waypoint::admit(Tick& tick, int waypoint, int traveller) const
{
    Datum& visitors = tick.stateSlot(waypoint, m_visitorsSlot);
    const double id = tick.sprite(traveller).id;
    tick.spend(10 + std::ssize(visitors.items()));
    if (std::ranges::count(visitors.items(), id, &Datum::number) == 0)
        visitors.splice(visitors.items().size(), 0, id);
}

bool setCheckpoint(Tick& tick, const Waypoint& behaviour, int checkpoint, int traveller)
{
    const Sprite& sprite = tick.sprite(checkpoint);
    behaviour.admit(tick, checkpoint, traveller);
    if (const std::optional<Entrance>& last = tick.world.memory->entrance; last && last->sprite == sprite.id)
        return false;
    std::optional<Entrance>& kept = editMemory(tick).entrance;
    Entrance entrance = kept.value_or(Entrance());
    // Variables carried through a door are kept for restarts, unless this checkpoint is for other types.
    if (entrance.carried.type >= 0 && !tick.program.selects(behaviour.travellers(), entrance.carried.type))
        entrance.carried = {};
    entrance.level = tick.world.level;
    entrance.placement = placementOf(tick, sprite.id);
    entrance.area = tick.context().boundsOf(sprite);
    entrance.sprite = sprite.id;
    entrance.travellers = behaviour.travellers();
    entrance.type = tick.sprite(traveller).type;
    kept = std::move(entrance);
    return true;
}

void goThroughDoor(Tick& tick, int door, int traveller)
{
    const std::vector<DoorSite> doors = allDoors(tick);
    const auto own = std::ranges::find_if(
        doors, [&](const DoorSite& each) { return each.level == tick.world.level && each.index == door; });
    if (own == doors.end())
        return;
    const DoorSite* match = matchOf(tick, doors, *own);
    if (!match) {
        const std::string x = formatNumber(tick.sprite(door).position.x);
        const std::string y = formatNumber(tick.sprite(door).position.y);
        throw Fault(
            own->pair == Datum()
                ? localized(
                      "The door at {}, {} leads nowhere. Doors go in pairs: place another of this type, in any level.",
                      x, y)
                : localized(
                      "The door at {}, {} leads nowhere. Doors go in pairs: place another with the same pair value.", x,
                      y));
    }
    if (match->level == tick.world.level) {
        standIn(tick, traveller, match->area);
        admitAt(tick, match->index, traveller);
        cutCameraTo(tick, traveller);
        // Otherwise a door that takes an input would send it back in this same tick, if it touched both.
        const std::pair pair(tick.world.idOf(std::min(traveller, match->index)),
                             tick.world.idOf(std::max(traveller, match->index)));
        tick.spend(std::ssize(tick.world.contacts));
        std::erase_if(tick.world.contacts,
                      [&](const Contact& each) { return std::pair(each.first, each.second) == pair; });
        return;
    }
    travelTo(tick, match->level);
    const Entrance entrance{.level = match->level,
                            .placement = match->index,
                            .area = match->area,
                            .travellers = behaviourOf<Doorway>(tick.typeOf(door))->travellers(),
                            .type = tick.sprite(traveller).type,
                            .facesLeft = tick.sprite(traveller).scale.x < 0};
    LevelMemory& memory = editMemory(tick);
    memory.nextEntrance = entrance;
    memory.traveller = tick.sprite(traveller).id;
}

int findPlacedTraveller(const Tick& tick)
{
    if (!tick.world.memory || !tick.world.memory->entrance)
        return -1;
    const Entrance& entrance = *tick.world.memory->entrance;
    const Level& level = *tick.program.game.levels[tick.world.level];
    const KeptLevel* memory = keptLevel(tick.world, tick.world.level);
    int found = -1;
    bool isOfEntranceType = false;
    forEachPlacedSprite(level, [&](const Placement& placement, int layer, int number) {
        tick.spend(6);
        const KeptSprite* kept = keptSprite(memory, number);
        const int type = placedType(tick.program, placement, kept);
        if (isOfEntranceType || type < 0 || level.layers[layer].kind != Layer::Kind::Sprites ||
            !tick.program.selects(entrance.travellers, type))
            return;
        isOfEntranceType = type == entrance.type;
        found = found < 0 || isOfEntranceType ? number : found;
    });
    return found;
}

void putAtEntrance(Tick& tick, int traveller, const Entrance& entrance)
{
    const int waypoint = tick.world.indexOf(entrance.sprite);
    Sprite& sprite = tick.sprite(traveller);
    if (entrance.carried.type >= 0) {
        sprite.scale.x = std::abs(sprite.scale.x) * (entrance.facesLeft ? -1 : 1);
        restoreVariables(tick, traveller, entrance.carried);
    }
    standIn(tick, traveller, waypoint < 0 ? entrance.area : tick.context().boundsOf(tick.sprite(waypoint)));
    if (waypoint >= 0)
        admitAt(tick, waypoint, traveller);
}

void supplyTraveller(Tick& tick)
{
    const std::shared_ptr<const LevelMemory> memory = tick.world.memory;
    if (!memory)
        return;
    if (!memory->entrance) {
        supplyAtFirstDoor(tick);
        return;
    }
    const Entrance& entrance = *memory->entrance;
    const int traveller = findTraveller(tick, entrance);
    if (traveller < 0) {
        createAtEntrance(tick, entrance);
        return;
    }
    if (entrance.carried.type >= 0)
        tick.changeType(traveller, entrance.carried.type);
    putAtEntrance(tick, traveller, entrance);
    cutCameraTo(tick, traveller);
}

} // namespace brickloop
