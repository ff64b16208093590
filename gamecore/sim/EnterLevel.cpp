#include "gamecore/sim/EnterLevel.h"

#include "gamecore/sim/Cleanup.h"
#include "gamecore/sim/Dialogue.h"
#include "gamecore/sim/Effects.h"
#include "gamecore/sim/Rules.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/TileEdits.h"
#include "gamecore/sim/Waypoints.h"

namespace brickloop {
namespace {

void createPlaced(Tick& tick, const Placement& placement, int layer, const KeptSprite* kept)
{
    const int type = placedType(tick.program, placement, kept);
    if (type < 0)
        return;
    const int index = tick.create(type, layer, placement.position());
    if (tick.trace)
        tick.trace->births.back().placement = placement.id;
    Sprite& sprite = tick.sprite(index);
    sprite.rotation = wrapDegrees(placement.rotation);
    sprite.scale = {placement.scaleX, placement.scaleY};
    sprite.heading = Vec2::fromAngle(placement.direction);
    sprite.speed = placement.speed;
    sprite.player = placement.player;
    if (kept) {
        restoreVariables(tick, index, *kept);
        return;
    }
    for (const auto& [name, value] : placement.variables)
        spriteVariable(tick.program, tick.world, index, spriteValueNumber(tick.program, name)) = value.start;
}

/// Creates the level's placed sprites. True if one was put at a checkpoint or a door.
bool placeSprites(Tick& tick, const Level& level)
{
    const std::shared_ptr<const LevelMemory> memory = tick.world.memory;
    const KeptLevel* kept = keptLevel(tick.world, tick.world.level);
    const int traveller = findPlacedTraveller(tick);
    const Entrance* entrance = traveller >= 0 && memory->entrance ? &*memory->entrance : nullptr;
    forEachPlacedSprite(level, [&](const Placement& placement, int layer, int number) {
        const bool isCarried = entrance && number == traveller && entrance->carried.type >= 0;
        createPlaced(tick, placement, layer, isCarried ? &entrance->carried : keptSprite(kept, number));
    });
    if (entrance)
        putAtEntrance(tick, tick.world.indexOf(spriteOfPlacement(*memory, traveller)), *entrance);
    return entrance != nullptr;
}

void enterLevel(Tick& tick, int number)
{
    World& world = tick.world;
    const Level& level = *tick.program.game.levels[number];
    if (tick.trace) {
        for (const Sprite& sprite : world.sprites)
            tick.trace->deaths.push_back({sprite.id, sprite.type, sprite.position, true, tick.nextLevelCause});
        tick.trace->firstOfLevel = world.lastId + 1;
    }
    std::shared_ptr<const World> transitionFrom = snapshotForTransition(tick.program.game, world);
    leaveLevel(tick, number);
    tick.nextLevel = -1;
    const int left = std::exchange(world.level, number);
    static_cast<LevelState&>(world) = {.transitionFrom = std::move(transitionFrom)};
    world.seed = world.random.state() + static_cast<std::uint64_t>(world.ticks);
    dropGoneFromLists(tick);
    if (number != left || world.ticks == 0)
        tick.events.entries.push_back({number, world.ticks, world.variables});
    world.counts.assign(tick.program.types.size(), 0);
    world.camera = {.position = {level.cameraX, level.cameraY}};

    countTiles(tick);
    restoreCells(tick);

    tick.raise({Signal::Kind::LevelStart});
    const bool hasTraveller = placeSprites(tick, level);
    // Behaviours start only once all sprites exist, so that one can attach itself to any other.
    for (int index = 0, count = world.spriteCount(); index < count; ++index)
        tick.start(index);
    runRules(tick);
    if (!hasTraveller) {
        supplyTraveller(tick);
        runRules(tick);
    }
    removeDestroyed(tick);
    world.camera.resetInterpolation();
}

} // namespace

void enterRequestedLevels(Tick& tick)
{
    deferEndingDuringDialogue(tick);
    // A level may pass straight on to another, but a chain longer than the game can only be a circle.
    for (std::size_t entered = 0; tick.nextLevel >= 0 && !tick.world.isOver(); ++entered) {
        if (entered > tick.program.game.levels.size())
            throw Tick::LocatedFault(tick.nextLevelCause->describe() + ": " +
                                     localized("Levels pass on to each other again and again as they start."));
        enterLevel(tick, tick.nextLevel);
        deferEndingDuringDialogue(tick);
    }
}

} // namespace brickloop
