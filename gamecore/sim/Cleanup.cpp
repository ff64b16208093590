#include "gamecore/sim/Cleanup.h"

#include <numeric>

namespace brickloop {
namespace {

void packSlots(Tick& tick)
{
    World& world = tick.world;
    std::vector<Datum> packed;
    packed.reserve(world.slots.size());
    for (Sprite& sprite : world.sprites) {
        const auto first = world.slots.begin() + std::exchange(sprite.firstSlot, static_cast<int>(packed.size()));
        std::move(first, first + std::ssize(tick.program.types[sprite.type].startingSlots), std::back_inserter(packed));
    }
    world.slots = std::move(packed);
    tick.hasUnusedSlots = false;
}

} // namespace

void dropGoneFromLists(Tick& tick)
{
    World& world = tick.world;
    const Program& program = tick.program;
    const auto isThere = [&](const Datum& id) { return world.indexOf(static_cast<SpriteId>(id.number())) >= 0; };
    const auto prune = [&](Datum& list) {
        if (std::ranges::all_of(list.items(), isThere))
            return;
        std::vector<Datum> kept;
        std::ranges::copy_if(list.items(), std::back_inserter(kept), isThere);
        list = Datum(std::move(kept));
    };

    for (std::size_t variable = 0; variable < program.gameVariables.size(); ++variable)
        if (program.gameVariables[variable].type == ValueType::Sprites)
            prune(world.variables[variable]);
        else if (program.gameVariables[variable].type == ValueType::Sprite && !isThere(world.variables[variable]))
            world.variables[variable] = {};
    for (std::size_t variable = 0; variable < program.spriteVariables.size(); ++variable)
        if (program.spriteVariables[variable].type == ValueType::Sprites)
            for (int sprite = 0; sprite < world.spriteCount(); ++sprite)
                if (const int slot = program.types[world.sprites[sprite].type].slotOf[variable]; slot >= 0)
                    prune(world.slot(sprite, slot));
    for (auto& [key, value] : world.undeclared)
        if (program.spriteVariables[key.second].type == ValueType::Sprites)
            prune(value);
}

void removeDestroyed(Tick& tick)
{
    World& world = tick.world;
    const bool hasLosses = std::reduce(world.counts.begin(), world.counts.end()) != world.spriteCount();
    if (!hasLosses && !tick.hasUnusedSlots)
        return;
    std::erase_if(world.sprites, [](const Sprite& sprite) { return !sprite.alive; });
    packSlots(tick);
    if (!hasLosses)
        return;

    const auto isGone = [&](SpriteId owner) { return owner != 0 && world.indexOf(owner) < 0; };
    const auto hasLostOwner = [&](const auto& entry) { return isGone(entry.first.first); };
    std::erase_if(world.timers, [&](const Timer& timer) { return isGone(timer.owner); });
    std::erase_if(world.undeclared, hasLostOwner);
    std::erase_if(world.tweens, hasLostOwner);
    std::erase_if(world.triggerState, hasLostOwner);
    dropGoneFromLists(tick);
}

} // namespace brickloop
